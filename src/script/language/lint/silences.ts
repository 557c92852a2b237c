import type { SourceFile } from '../../../lua/analysis';
import type { Fix } from './rule';

const DIRECTIVE = /\bsortie: *allow(-file)? +([\w-]+(?: *, *[\w-]+)*)/;

/**
 * The comments that turn rules off: `-- sortie: allow a, b` after a line's code or alone on the line above, and
 * `-- sortie: allow-file a, b` anywhere.
 */
export class Silences {
  private readonly everywhere = new Set<string>();
  private readonly byLine = new Set<string>();

  constructor(private readonly file: SourceFile) {
    let run: { top: number; subject: number } | undefined;
    for (const comment of file.tree.comments.toReversed()) {
      const line = file.lines.lineAt(comment.start);
      const alone = file.text.slice(file.lines.startOf(line), comment.start).trim() === '';
      // A run of comment lines all speak of the code below it.
      const subject = !alone ? line : run?.top === line + 1 ? run.subject : line + 1;
      run = alone ? { top: line, subject } : undefined;
      const [, wholeFile, list] = DIRECTIVE.exec(file.textOf(comment)) ?? [];
      for (const rule of list?.split(/ *, */) ?? []) {
        if (wholeFile) this.everywhere.add(rule);
        else this.byLine.add(`${subject} ${rule}`);
      }
    }
  }

  covers(rule: string, line?: number): boolean {
    return this.everywhere.has(rule) || this.byLine.has(`${line} ${rule}`);
  }

  fixesFor(rule: string, line: number): Fix[] {
    const start = this.file.lines.startOf(line);
    const indent = /^[ \t]*/.exec(this.file.text.slice(start, start + 200))![0];
    return [
      {
        title: `Allow ${rule} on this line`,
        span: { start, end: start },
        text: `${indent}-- sortie: allow ${rule}\n`,
      },
      {
        title: `Allow ${rule} in this file`,
        span: { start: 0, end: 0 },
        text: `-- sortie: allow-file ${rule}\n`,
      },
    ];
  }
}
