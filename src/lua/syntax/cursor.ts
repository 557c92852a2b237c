import { Lexer, type Token } from './lexer';
import { Lines } from './lines';
import { childrenOf, type Identifier, type Node, type Span, type SyntaxProblem } from './tree';

/** How deep blocks and expressions may nest, as in the reference. */
const NESTING_LIMIT = 200;

/** Later problems are mostly echoes of the first, and text that is not Lua at all would give no end of them. */
const PROBLEM_LIMIT = 100;

/** Thrown to abandon a parse that recovery cannot help. */
export class GivingUp extends Error {}

/** The parser's place in the tokens, and the nodes and problems it has gathered so far. */
export class Cursor {
  readonly nodes: Node[] = [];
  readonly problems: SyntaxProblem[] = [];
  readonly lexer: Lexer;
  token: Token = { type: '', value: '', start: 0, end: 0 };
  /** The end of the last token consumed. */
  consumed = 0;
  /** How far the lexer had read when that token was consumed: one token further, after a `peek`. */
  private readWhenConsumed = 0;
  private ahead?: Token;
  private depth = 0;
  private lines?: Lines;

  constructor(private readonly source: string) {
    this.lexer = new Lexer(
      source,
      (message, span) => this.report('grammar', message, span, this.lexer.offset),
      (offset) => this.lineAt(offset),
    );
  }

  lineAt(offset: number): number {
    return (this.lines ??= new Lines(this.source)).lineAt(offset);
  }

  advance(): Token {
    const { token } = this;
    this.consumed = token.end;
    this.readWhenConsumed = this.lexer.offset;
    this.token = this.ahead ?? this.lexer.next();
    this.ahead = undefined;
    return token;
  }

  peek(): Token {
    return (this.ahead ??= this.lexer.next());
  }

  at(type: string): boolean {
    return this.token.type === type;
  }

  accept(type: string): boolean {
    if (this.token.type !== type) return false;
    this.advance();
    return true;
  }

  expect(type: string): void {
    if (!this.accept(type)) this.unexpected(`'${type}' expected`);
  }

  expectClosing(type: string, opening: Token): void {
    if (this.accept(type)) return;
    const line = this.lineAt(opening.start);
    if (line === this.lineAt(this.lexer.offset)) this.unexpected(`'${type}' expected`);
    else this.unexpected(`'${type}' expected (to close '${opening.type}' at line ${line})`);
  }

  identifier(): Identifier {
    // A variable called `global` is the usual way for older Lua to fail, so the parse goes on as if it were a name.
    if (!this.at('<name>')) this.unexpected('<name> expected');
    const present = this.at('<name>') || this.at('global');
    const { start, value } = present ? this.advance() : { start: this.consumed, value: '' };
    return this.finish({ kind: 'identifier', start, end: this.consumed, name: value, variable: undefined });
  }

  /** Adds a complete node to the tree. */
  finish<T extends Node>(node: T): T {
    for (const child of childrenOf(node)) {
      if (!child) continue;
      child.parent = node;
      // A block that lacks its `end` reaches past the last token.
      if (child.end > node.end) node.end = child.end;
    }
    this.nodes.push(node);
    return node;
  }

  descend(): void {
    if (++this.depth <= NESTING_LIMIT) return;
    this.unexpected(`too many nested levels (limit is ${NESTING_LIMIT})`);
    throw new GivingUp();
  }

  ascend(): void {
    this.depth--;
  }

  /** Reports a problem with the current token. */
  unexpected(message: string, kind: SyntaxProblem['kind'] = 'grammar'): void {
    if (this.problems.length >= PROBLEM_LIMIT) return;
    const span = this.at('<eof>')
      ? { start: Math.max(0, this.consumed - 1), end: this.consumed }
      : this.token;
    this.report(kind, `${message} near ${this.describeToken()}`, span, this.lexer.offset);
  }

  /** Reports a broken rule about names or labels. */
  refuse(message: string, span: Span): void {
    this.report('scope', message, span, this.readWhenConsumed);
  }

  private report(
    kind: SyntaxProblem['kind'],
    message: string,
    { start, end }: Span,
    noticedAt: number,
  ): void {
    if (this.problems.length >= PROBLEM_LIMIT) return;
    this.problems.push({ kind, message, start, end, line: this.lineAt(noticedAt) });
  }

  private describeToken(): string {
    const { type, value, start, end } = this.token;
    if (type === '<eof>') return type;
    const text = this.source.slice(start, end);
    if (type === '<string>') {
      const opening = /^(\[=*\[|.)/.exec(text)![0];
      return `'${opening}${value}${opening.replaceAll('[', ']')}'`;
    }
    const code = text.charCodeAt(0);
    return code < 32 || (code > 126 && code < 256) ? `'<\\${code}>'` : `'${text}'`;
  }
}
