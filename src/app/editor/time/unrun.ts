import { Lines } from '../../../lua/syntax/lines';
import { parse } from '../../../lua/syntax/parser';
import type { Statement } from '../../../lua/syntax/tree';

/** These may compile to no instruction of their own, so they count as run if what is around them does. */
function isSilent(statement: Statement): boolean {
  if (statement.kind === 'do') return statement.body.statements.every(isSilent);
  if (statement.kind === 'declaration') return statement.values.every(({ kind }) => kind === 'nil');
  if (statement.kind === 'repeat') return statement.body.statements.length === 0;
  return statement.kind === 'break' || statement.kind === 'goto' || statement.kind === 'label';
}

/** The lines of every statement that has no line in `ran`. Comments, `end` and `else` follow the statement that holds them. */
export function unrunLines(text: string, ran: ReadonlySet<number>): Set<number> {
  const lines = new Lines(text);
  /** How many of the lines up to each one ran. */
  const counts = [0];
  for (let line = 1, last = lines.lineAt(text.length); line <= last; line++)
    counts.push(counts[line - 1] + Number(ran.has(line)));

  const unrun = new Set<number>();
  for (const node of parse(text).nodes) {
    for (const statement of node.kind === 'block' ? node.statements : []) {
      const [first, last] = [lines.lineAt(statement.start), lines.lineAt(statement.end - 1)];
      if (counts[last] > counts[first - 1] || isSilent(statement)) continue;
      for (let line = first; line <= last; line++) unrun.add(line);
    }
  }
  return unrun;
}
