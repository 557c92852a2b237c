import type { SourceLine } from '../../sim';
import { openFile, sameFile, useFiles } from '../stores/files';
import { usePacks } from '../stores/packs';
import styles from './editor.module.css';
import { fileOf, modelOf } from './models';
import { type Attachment, type Model, monaco } from './monaco';

/** Outlives the editor, so that hiding its panel loses no place and repeats no jump. */
const viewStates = new WeakMap<Model, monaco.editor.ICodeEditorViewState | null>();
let lastRevealed: SourceLine | null = null;

/** Shows the active tab's file where it was left, and the lines that the rest of the page points to. */
export const followActiveFile: Attachment = (editor) => {
  const flash = editor.createDecorationsCollection();

  const remember = () => {
    const model = editor.getModel();
    if (model) viewStates.set(model, editor.saveViewState());
  };

  const show = () => {
    const { active, revealed } = useFiles.getState();
    const model = active && modelOf(active);
    if (model !== editor.getModel()) {
      remember();
      editor.setModel(model);
      if (model) editor.restoreViewState(viewStates.get(model) ?? null);
      // Otherwise the lines are coloured only when the page is idle, which in a busy flight it may never be.
      editor.handleInitialized?.();
    }
    if (!model || !revealed || revealed === lastRevealed || !sameFile(revealed, active)) return;
    lastRevealed = revealed;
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
      openFile(file);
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
  const subscriptions = [useFiles.subscribe(show), usePacks.subscribe(show)];
  return () => {
    remember();
    opener.dispose();
    for (const unsubscribe of subscriptions) unsubscribe();
  };
};
