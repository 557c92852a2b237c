/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** Lua takes each of these as one line break. */
export const LINE_BREAK = /\r\n|\n\r|\n|\r/g;

/** Converts between offsets and positions in one text. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (const match of text.matchAll(LINE_BREAK)) this.starts.push(match.index + match[0].length);
  }

  lineAt(offset: number): number {
    let low = 0;
    let high = this.starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, column: offset - this.starts[line - 1] + 1 };
  }

  /** The end of the text for a line past the last. */
  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** Just before the line break. */
  endOf(line: number): number {
    const start = this.startOf(line);
    let end = this.startOf(line + 1);
    while (end > start && '\r\n'.includes(this.text[end - 1])) end--;
    return end;
  }
}
