import type { PackFile } from '../../state/storage/workspace';
import { type CodeEditor, type Model, monaco } from '../monaco';
import { fileOf } from '../monaco/models';

const NO_BREAK_SPACE = '\u00a0';

export type Decoration = monaco.editor.IModelDeltaDecoration;

export function wholeLine(line: number, options: monaco.editor.IModelDecorationOptions): Decoration {
  return { range: new monaco.Range(line, 1, line, 1), options: { isWholeLine: true, ...options } };
}

/** Text after the end of a line, which is no part of the file. It wraps at its commas. */
export function caption(model: Model, line: number, text: string, inlineClassName: string): Decoration {
  const end = model.getLineMaxColumn(line);
  const after = {
    content: `  ${text.replace(/(?<!,) /g, NO_BREAK_SPACE)}`,
    inlineClassName,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
  return { range: new monaco.Range(line, end, line, end), options: { after, showIfCollapsed: true } };
}

/** Captions rewrap lines, so this holds the cursor's line still or, if that is out of sight, the top one. */
function steadily(editor: CodeEditor, redecorate: () => void): void {
  const [visible] = editor.getVisibleRanges();
  const cursor = editor.getPosition();
  if (!visible || !cursor) return redecorate();
  const line = visible.containsPosition(cursor) ? cursor.lineNumber : visible.startLineNumber;
  const offsetPx = editor.getTopForLineNumber(line) - editor.getScrollTop();
  redecorate();
  editor.setScrollTop(editor.getTopForLineNumber(line) - offsetPx, monaco.editor.ScrollType.Immediate);
}

/** Keeps decorations up with the editor's file and text. Call the result when anything else that they show changes. */
export function decorating(
  editor: CodeEditor,
  decorationsOf: (model: Model, file: PackFile) => Decoration[],
): () => void {
  const collection = editor.createDecorationsCollection();

  function draw(): void {
    const model = editor.getModel();
    const file = fileOf(model);
    steadily(editor, () => collection.set(model && file ? decorationsOf(model, file) : []));
  }

  // The new file's place is restored just after it is set.
  editor.onDidChangeModel(() => queueMicrotask(draw));
  editor.onDidChangeModelContent(() => queueMicrotask(draw));
  return draw;
}
