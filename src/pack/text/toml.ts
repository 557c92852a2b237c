import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { attach, branch, checkNesting, type Span, type Tree, Unreadable } from './tree';

/** Strings and comments, which are skipped, and the marks that nest: brackets, and dots within a key. */
const NESTING_MARKS = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*|[[\]{}.,=\n]/g;

export function parseToml(text: string): Tree {
  refuseDeepNesting(text);
  const root = branch('table', [0, 0]);
  for (const item of syntaxOf(text).body[0].body) {
    if (item.type === 'TOMLKeyValue') assign(root, item);
    else {
      const table = descend(root, item.resolvedKey, item.key.range);
      for (const pair of item.body) assign(table, pair);
    }
  }
  return root;
}

/** Before the parser sees it, which would spend a long time on a million brackets. */
function refuseDeepNesting(text: string): void {
  let brackets = 0;
  let dots = 0;
  for (const { 0: mark, index } of text.matchAll(NESTING_MARKS)) {
    if (mark === '[' || mark === '{') brackets++;
    else if (mark === ']' || mark === '}') brackets--;
    else if (mark === '.') dots++;
    else if (mark === ',' || mark === '=' || mark === '\n') dots = 0;
    checkNesting(Math.max(brackets, dots), [index, index + 1]);
  }
}

function syntaxOf(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: '1.0' });
  } catch (error) {
    if (error instanceof ParseError) throw syntaxFault(text, error);
    // The parser spreads each token's characters into one call.
    if (error instanceof RangeError) throw new Unreadable('A value is too long to read.', [0, 0], 'limit');
    throw error;
  }
}

/** The parser notices an unfinished line only at the next token, so the blame is moved back to that line. */
function syntaxFault(text: string, { index, message }: ParseError): Unreadable {
  const lines = text.slice(0, index).split('\n');
  const codeOf = (line: string): string => line.split('#', 1)[0].trimEnd();
  const last = lines.findLastIndex(codeOf);
  const code = codeOf(lines[last] ?? '');
  const lacksValue = code.endsWith('=');
  if (last === lines.length - 1 || !(lacksValue || message.includes('same line'))) {
    return new Unreadable(`Not valid TOML: ${message}.`, [index, index + 1]);
  }
  const end = lines.slice(0, last).reduce((offset, line) => offset + line.length + 1, code.length);
  const cause = lacksValue ? 'A value is missing after "="' : 'The line is unfinished';
  return new Unreadable(`Not valid TOML: ${cause}.`, [end - 1, end]);
}

/** The table at a path, made on the way if need be. */
function descend(from: Tree, path: readonly (string | number)[], span: Span): Tree {
  let table = from;
  path.forEach((key, index) => {
    const kind = typeof path[index + 1] === 'number' ? 'list' : 'table';
    table = table.children?.get(key) ?? attach(table, key, branch(kind, span, span));
  });
  return table;
}

function assign(table: Tree, { key, value }: AST.TOMLKeyValue): void {
  const names = key.keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value));
  attach(descend(table, names.slice(0, -1), key.range), names[names.length - 1], treeOf(value, key.range));
}

function treeOf(node: AST.TOMLContentNode, keySpan?: Span): Tree {
  if (node.type === 'TOMLValue') return { value: node.value, span: node.range, keySpan };
  const tree = branch(node.type === 'TOMLArray' ? 'list' : 'table', node.range, keySpan);
  if (node.type === 'TOMLArray')
    node.elements.forEach((element, index) => attach(tree, index, treeOf(element)));
  else for (const pair of node.body) assign(tree, pair);
  return tree;
}
