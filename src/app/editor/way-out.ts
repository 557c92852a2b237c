import type { Attachment } from './monaco';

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
