import { download } from '../kit/download';
import { type Attachment, monaco } from './monaco';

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
