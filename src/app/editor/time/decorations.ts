import { type Model, monaco } from '../monaco';

export type Decoration = monaco.editor.IModelDeltaDecoration;

export function wholeLine(line: number, options: monaco.editor.IModelDecorationOptions): Decoration {
  return { range: new monaco.Range(line, 1, line, 1), options: { isWholeLine: true, ...options } };
}

/** Text after the end of a line, which is no part of the file. */
export function caption(model: Model, line: number, text: string, inlineClassName: string): Decoration {
  const end = model.getLineMaxColumn(line);
  const after = {
    content: `  ${text}`,
    inlineClassName,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
  return { range: new monaco.Range(line, end, line, end), options: { after, showIfCollapsed: true } };
}
