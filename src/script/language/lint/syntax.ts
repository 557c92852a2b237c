import { findLostByte, type SourceFile, type SyntaxProblem } from '../../../lua/analysis';
import { pastingHint } from '../../../pack/text/pasted';
import { type Finding, replaceWith } from './rule';

/** Habits from other languages, and how Lua writes the same thing. */
const FOREIGN = new Map([
  ['!=', '~='],
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not '],
  ['//', '--'],
]);

/** What keeps a file from loading, up to the first break in its grammar; later ones are mostly echoes of that. */
export function* syntaxErrors(file: SourceFile): Iterable<Finding> {
  const lost = findLostByte(file.text);
  if (lost) return yield { span: lost, severity: 'error', message: lost.message };
  for (const problem of file.tree.problems) {
    yield { span: problem, severity: 'error', ...explain(problem, file.text) };
    if (problem.kind === 'grammar') return;
  }
}

function explain({ message, start, end }: SyntaxProblem, text: string): Pick<Finding, 'message' | 'fix'> {
  const before = text.slice(Math.max(0, start - 80), start);
  if (message.endsWith("near 'global'") || (/\bglobal\s*$/.test(before) && message.startsWith('<name>'))) {
    return { message: `${message}. In Lua 5.5 'global' is a reserved word, so give this another name.` };
  }
  for (const [foreign, lua] of FOREIGN) {
    const at = [start, start - 1].find((offset) => offset >= 0 && text.startsWith(foreign, offset));
    if (at === undefined || at + foreign.length <= start) continue;
    const fix = replaceWith({ start: at, end: at + foreign.length }, lua);
    return { message: `${message}. Lua writes '${foreign}' as '${lua.trim()}'.`, fix };
  }
  const [, target] = /([\w.]+)\s*$/.exec(before) ?? [];
  const operator = text.slice(start, end);
  if (target && text[end] === '=' && /^([-+*/]|\.\.)$/.test(operator)) {
    const fix = replaceWith({ start, end: end + 1 }, `= ${target} ${operator}`);
    return { message: `${message}. Lua has no '${operator}='.`, fix };
  }
  if (message === "'then' expected near '='") {
    return { message: `${message}. A comparison is '=='.`, fix: replaceWith({ start, end }, '==') };
  }
  // The lexer takes its text for bytes, but here it is Unicode, and pasted quotes and dashes are the usual cause.
  const shown = text.charCodeAt(start) > 160 ? message.replace(/<\\\d+>/, text[start]) : message;
  const hint = pastingHint(text.slice(start, start + (text[start] === '`' ? 3 : 1)));
  return { message: hint ? `${shown}.${hint}` : shown };
}
