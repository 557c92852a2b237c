import type { SourceLine } from '../../sim';
import { app } from '../common/app';
import { wholeRun } from '../common/coverage';
import { paneCommands } from '../common/pane-commands';
import { sameFile } from '../state/storage/workspace';
import { download } from '../ui/download';
import styles from './editor.module.css';
import { type Attachment, type Model, monaco } from './monaco';
import { fileOf, modelOf } from './monaco/models';

/** Outlives the editor, so that hiding its panel loses no place and repeats no jump. */
const viewStates = new WeakMap<Model, monaco.editor.ICodeEditorViewState | null>();
const visited = new WeakSet<SourceLine>();

/** Shows the active tab's file where it was left, and the lines that the rest of the page points to. */
export const followActiveFile: Attachment = (editor) => {
  const flash = editor.createDecorationsCollection();

  const remember = () => {
    const model = editor.getModel();
    if (model) viewStates.set(model, editor.saveViewState());
  };

  const show = () => {
    const { active, revealed } = app.files.get();
    const model = active && modelOf(active);
    if (model !== editor.getModel()) {
      remember();
      editor.setModel(model);
      if (model) editor.restoreViewState(viewStates.get(model) ?? null);
      // Otherwise the lines are coloured only when the page is idle, which in a busy flight it may never be.
      editor.handleInitialized?.();
    }
    if (!model || !revealed || visited.has(revealed) || !sameFile(revealed, active)) return;
    visited.add(revealed);
    const line = Math.min(Math.max(1, revealed.line), model.getLineCount());
    editor.setPosition({ lineNumber: line, column: model.getLineFirstNonWhitespaceColumn(line) || 1 });
    editor.revealLineInCenterIfOutsideViewport(line, monaco.editor.ScrollType.Immediate);
    const options = { isWholeLine: true, className: styles.revealed };
    flash.set([{ range: new monaco.Range(line, 1, line, 1), options }]);
    if (revealed.focus) editor.focus();
  };

  const opener = monaco.editor.registerEditorOpener({
    openCodeEditor(_source, uri, place) {
      const file = fileOf(monaco.editor.getModel(uri));
      if (!file) return false;
      app.files.show(file);
      if (place) {
        const position = monaco.Range.isIRange(place) ? monaco.Range.getStartPosition(place) : place;
        editor.setPosition(position);
        editor.revealPositionInCenterIfOutsideViewport(position, monaco.editor.ScrollType.Immediate);
      }
      editor.focus();
      return true;
    },
  });

  editor.onDidChangeCursorPosition(() => flash.clear());
  show();
  const subscriptions = [app.files.subscribe(show), app.packs.subscribe(show)];
  return () => {
    remember();
    opener.dispose();
    for (const unsubscribe of subscriptions) unsubscribe();
  };
};

/** Tab indents, so it needs a way out: after an Escape that had nothing to close, the next Tab moves the focus. */
export const escapeThenTab: Attachment = (editor) => {
  // Monaco stops the keys that it uses at its container, so only an idle Escape gets this far.
  const surround = editor.getContainerDomNode().parentElement!;
  const arm = ({ key }: KeyboardEvent) => {
    if (key === 'Escape') editor.updateOptions({ tabFocusMode: true });
  };
  const disarm = () => editor.updateOptions({ tabFocusMode: false });

  surround.addEventListener('keydown', arm);
  editor.onDidBlurEditorText(disarm);
  editor.onDidChangeCursorSelection(disarm);
  return () => surround.removeEventListener('keydown', arm);
};

/** Commands for the editor's own list, which F1 opens. */
export const addActions: Attachment = (editor) => {
  const actions = [
    // Monaco's own key for this is a chord that starts with Ctrl+K, which opens the page's palette.
    monaco.editor.addKeybindingRule({
      keybinding: monaco.KeyMod.Alt | monaco.KeyCode.KeyH,
      command: 'editor.action.showHover',
    }),
    editor.addAction({
      id: 'sortie.toggleWrap',
      label: 'Wrap long lines, or stop wrapping them',
      keybindings: [monaco.KeyMod.Alt | monaco.KeyCode.KeyZ],
      run() {
        const wrapping = editor.getOption(monaco.editor.EditorOption.wordWrap) === 'on';
        editor.updateOptions({ wordWrap: wrapping ? 'off' : 'on' });
      },
    }),
    editor.addAction({
      id: 'sortie.saveStubs',
      label: 'Save the stubs for lua-language-server',
      async run() {
        const { default: stubs } = await import('../../../stubs/sortie.lua?raw');
        download('sortie.lua', stubs, 'text/x-lua');
      },
    }),
  ];
  return () => actions.forEach((action) => action.dispose());
};

/** Those of Monaco's own actions that the page's palette lists, by the names that it gives them. */
const OFFERED: Readonly<Record<string, string>> = {
  'editor.action.formatDocument': 'Format the script',
  'editor.action.revealDefinition': 'Go to the definition',
  'editor.action.goToReferences': 'Find the references',
  'editor.action.rename': 'Rename the name at the cursor',
  'editor.action.quickOutline': 'Go to a function of this script',
  'editor.action.gotoLine': 'Go to a line',
  'editor.action.marker.next': 'Go to the next problem',
  'actions.find': 'Find in this file',
  'editor.action.startFindReplaceAction': 'Replace in this file',
};

export const offerCommands: Attachment = (editor) =>
  paneCommands.offer('Editor', () => [
    ...editor.getSupportedActions().flatMap((action) => {
      const name = action.id.includes('sortie.') ? action.label : OFFERED[action.id];
      return name ? [{ name, run: () => (editor.focus(), action.run()) }] : [];
    }),
    {
      name: 'Dim the lines that never ran, or stop dimming them',
      run: () => wholeRun.show(!wholeRun.get().shown),
    },
  ]);
