import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser } from 'yaml';
import { PACK_LIMITS, type ProblemCode } from '../files/problem';
import { intern } from '../files/text';

/** Offsets into a file's text. */
export type Span = readonly [start: number, end: number];

/** A value of a TOML or YAML file, with the place where it was written. */
export interface Tree {
  /** Plain data. Tables have no prototype, so no key is special. */
  readonly value: unknown;
  readonly span: Span;
  readonly keySpan?: Span;
  readonly children?: Map<PropertyKey, Tree>;
}

/** Text that gives no tree. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly span: Span,
    readonly code: ProblemCode = 'syntax',
  ) {
    super(message);
  }
}

function branch(kind: 'table' | 'list', span: Span, keySpan?: Span): Tree {
  return { value: kind === 'list' ? [] : Object.create(null), span, keySpan, children: new Map() };
}

function attach(parent: Tree, key: string | number, child: Tree): Tree {
  // Words such as a sensor's type are compared on every tick.
  const value = typeof child.value === 'string' ? intern(child.value) : child.value;
  (parent.value as Record<PropertyKey, unknown>)[key] = value;
  parent.children?.set(key, child);
  return child;
}

function checkNesting(depth: number, span: Span): void {
  if (depth > PACK_LIMITS.nesting) {
    throw new Unreadable(`The nesting is deeper than the limit of ${PACK_LIMITS.nesting}.`, span, 'limit');
  }
}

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

/** YAML 1.2, so that the key `on` stays a string. A key whose value is null is left out. */
export function parseYaml(text: string): Tree {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, merge: false });
  const [document, ...others] = composer.compose(tokensOf(text), true, text.length);
  const [error] = document.errors;
  if (error) throw new Unreadable(`Not valid YAML: ${error.message}.`, error.pos);
  const second = others.find(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second)
    throw new Unreadable('The file holds a second YAML document.', [second.range[0], second.range[1]]);
  return new Converter().convert(document.contents, 0);
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    checkNesting(parser.stack.length - 2, [parser.offset - 1, parser.offset]);
  }
  yield* parser.end();
}

/** An alias shares its anchor's tree and is charged for its size, so a bomb is refused without growing. */
class Converter {
  private readonly anchors = new Map<string, { tree: Tree; values: number; height: number }>();
  private values = 0;
  private aliasedValues = 0;
  private deepest = 0;

  convert(node: ParsedNode | null, depth: number): Tree {
    if (!node) return { value: null, span: [0, 0] };
    const span: Span = [node.range[0], node.range[1]];
    if (isAlias(node)) return { ...this.expand(node.source, span, depth), span };
    const before = { values: this.values++, deepest: this.deepest };
    this.deepest = depth;
    const tree = isScalar(node) ? { value: node.value, span } : branch(isSeq(node) ? 'list' : 'table', span);
    if (isSeq(node))
      node.items.forEach((item, index) => attach(tree, index, this.convert(item as ParsedNode, depth + 1)));
    if (isMap(node)) this.fill(tree, node.items, depth + 1);
    if (node.anchor) {
      this.anchors.set(node.anchor, {
        tree,
        values: this.values - before.values,
        height: this.deepest - depth,
      });
    }
    this.deepest = Math.max(this.deepest, before.deepest);
    return tree;
  }

  private fill(
    table: Tree,
    pairs: readonly { key: ParsedNode; value: ParsedNode | null }[],
    depth: number,
  ): void {
    const seen = new Set<string>();
    for (const pair of pairs) {
      const key = this.convert(pair.key, depth);
      if (key.children) throw new Unreadable('A key must be plain text.', key.span);
      const name = String(key.value);
      if (seen.has(name)) throw new Unreadable(`The key "${name}" is given twice.`, key.span);
      seen.add(name);
      const child = this.convert(pair.value, depth);
      if (child.value !== null) attach(table, name, { ...child, keySpan: key.span });
    }
  }

  private expand(name: string, span: Span, depth: number): Tree {
    const anchor = this.anchors.get(name);
    if (!anchor) throw new Unreadable(`No anchor "&${name}" is complete before this alias.`, span);
    this.values += anchor.values;
    this.aliasedValues += anchor.values;
    if (this.aliasedValues > PACK_LIMITS.aliasedValues) {
      throw new Unreadable('Aliases expand to more than the limit of 100,000 values.', span, 'limit');
    }
    this.deepest = Math.max(this.deepest, depth + anchor.height);
    checkNesting(this.deepest, span);
    return anchor.tree;
  }
}
