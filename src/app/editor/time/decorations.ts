import { type CodeEditor, type Model, monaco } from '../monaco';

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
export function steadily(editor: CodeEditor, redecorate: () => void): void {
  const [visible] = editor.getVisibleRanges();
  const cursor = editor.getPosition();
  if (!visible || !cursor) return redecorate();
  const line = visible.containsPosition(cursor) ? cursor.lineNumber : visible.startLineNumber;
  const offsetPx = editor.getTopForLineNumber(line) - editor.getScrollTop();
  redecorate();
  editor.setScrollTop(editor.getTopForLineNumber(line) - offsetPx, monaco.editor.ScrollType.Immediate);
}
