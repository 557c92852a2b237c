// Parses Lua 5.5 into a `Tree`. The lexer gives tokens, a `Cursor` walks them, expressions.ts and this file build the
// nodes, and scopes.ts ties names to variables. It goes on after an error, so that the editor has a tree for broken
// code too. lower.ts turns a sound tree into the older dialect that fengari compiles.
import { GivingUp } from './cursor';
import { ExpressionParser } from './expressions';
import type { Token } from './lexer';
import type {
  Block,
  Expression,
  Goto,
  Identifier,
  If,
  Label,
  Member,
  Name,
  Statement,
  Tree,
  Variable,
} from './tree';

const BLOCK_ENDS = new Set(['end', 'else', 'elseif', 'until', '<eof>']);

/** Parses Lua 5.5 in linear time. Any text gives a tree; it is a program only if `problems` is empty. */
export function parse(source: string): Tree {
  const parser = new Parser(source);
  const { nodes, problems, scopes, lexer } = parser;
  try {
    return {
      source,
      body: parser.chunk(),
      nodes,
      variables: scopes.variables,
      comments: lexer.comments,
      problems,
    };
  } catch (error) {
    if (!(error instanceof GivingUp)) throw error;
    const body: Block = { kind: 'block', start: 0, end: source.length, statements: [] };
    return { source, body, nodes: [body], variables: [], comments: [], problems };
  }
}

class Parser extends ExpressionParser {
  chunk(): Block {
    this.scopes.enterFunction();
    this.advance();
    const statements: Statement[] = [];
    for (this.readStatements(statements); !this.at('<eof>'); this.readStatements(statements)) {
      this.unexpected('<eof> expected');
      if (BLOCK_ENDS.has(this.token.type)) this.advance();
    }
    const body = this.finishBlock(0, statements);
    this.scopes.leave(body.end);
    return body;
  }

  protected statements(): Block {
    const start = this.consumed;
    const statements: Statement[] = [];
    this.readStatements(statements);
    return this.finishBlock(start, statements);
  }

  private finishBlock(start: number, statements: Statement[]): Block {
    return this.finish({ kind: 'block', start, end: this.token.start, statements });
  }

  private readStatements(statements: Statement[]): void {
    while (!BLOCK_ENDS.has(this.token.type)) {
      if (this.accept(';')) continue;
      if (this.at('::')) {
        this.labels(statements);
        continue;
      }
      const first = this.token;
      this.descend();
      statements.push(this.statement());
      this.ascend();
      if (first.type === 'return') return;
      if (this.token === first) this.advance();
    }
  }

  private block(isLoop = false): Block {
    this.scopes.enterBlock(isLoop);
    const block = this.statements();
    this.scopes.leave(block.end);
    return block;
  }

  private statement(): Statement {
    switch (this.token.type) {
      case 'if':
        return this.if(this.advance());
      case 'while':
        return this.while(this.advance());
      case 'do':
        return this.do(this.advance());
      case 'for':
        return this.for(this.advance());
      case 'repeat':
        return this.repeat(this.advance());
      case 'function':
        return this.functionAssignment(this.advance());
      case 'local':
      case 'global':
        return this.declaration(this.advance());
      case 'return':
        return this.return(this.advance());
      case 'break':
        return this.break();
      case 'goto':
        return this.goto(this.advance());
      default:
        return this.assignmentOrCall();
    }
  }

  private if(keyword: Token): Statement {
    const clauses: If['clauses'] = [];
    do {
      const condition = this.expression();
      this.expect('then');
      clauses.push({ condition, body: this.block() });
    } while (this.accept('elseif'));
    const otherwise = this.accept('else') ? this.block() : undefined;
    this.expectClosing('end', keyword);
    return this.finish({ kind: 'if', start: keyword.start, end: this.consumed, clauses, otherwise });
  }

  private while(keyword: Token): Statement {
    const condition = this.expression();
    this.expect('do');
    const body = this.block(true);
    this.expectClosing('end', keyword);
    return this.finish({ kind: 'while', start: keyword.start, end: this.consumed, condition, body });
  }

  private do(keyword: Token): Statement {
    const body = this.block();
    this.expectClosing('end', keyword);
    return this.finish({ kind: 'do', start: keyword.start, end: this.consumed, body });
  }

  private repeat(keyword: Token): Statement {
    this.scopes.enterBlock(true);
    const body = this.statements();
    this.expectClosing('until', keyword);
    const condition = this.expression();
    this.scopes.leave(this.consumed);
    return this.finish({ kind: 'repeat', start: keyword.start, end: this.consumed, condition, body });
  }

  private for(keyword: Token): Statement {
    const { scopes } = this;
    const names = [this.identifier()];
    const generic = !this.accept('=');
    let values: Expression[];
    if (generic) {
      if (!this.at(',') && !this.at('in')) this.unexpected("'=' or 'in' expected");
      while (this.accept(',')) names.push(this.identifier());
      this.expect('in');
      values = this.expressionList();
    } else {
      values = [this.expression()];
      this.expect(',');
      values.push(this.expression());
      if (this.accept(',')) values.push(this.expression());
    }

    scopes.enterBlock();
    scopes.reserve(generic ? 3 : 2);
    this.expect('do');
    names.forEach((name, index) => scopes.declare(name, 'loop', { readOnly: index === 0 }));
    const body = this.block(true);
    this.expectClosing('end', keyword);
    scopes.leave(body.end);
    return this.finish({
      kind: 'for',
      start: keyword.start,
      end: this.consumed,
      generic,
      names,
      values,
      body,
    });
  }

  private functionAssignment(keyword: Token): Statement {
    let target: Name | Member = this.name();
    while (this.at('.')) target = this.member(target);
    if (this.at(':')) target = this.member(target);
    if (target.kind === 'name') this.scopes.assign(target);
    const value = this.functionBody(keyword, target.kind === 'member' && target.method);
    return this.finish({
      kind: 'function-assignment',
      start: keyword.start,
      end: this.consumed,
      target,
      value,
    });
  }

  private declaration({ type, start }: Token): Statement {
    const scope = type === 'global' ? 'global' : 'local';
    if (this.at('function')) {
      const keyword = this.advance();
      const name = this.identifier();
      this.scopes.declare(name, scope);
      if (scope === 'global') this.scopes.requireEnvironment(name);
      const value = this.functionBody(keyword);
      return this.finish({ kind: 'function-declaration', start, end: this.consumed, scope, name, value });
    }

    const names: Identifier[] = [];
    const attributes: Variable['attribute'][] = [];
    const common = this.attribute(scope);
    if (scope === 'global' && this.accept('*')) this.scopes.declareOthers(common === 'const');
    else {
      let closing = false;
      do {
        names.push(this.identifier());
        const attribute = this.attribute(scope) ?? common;
        attributes.push(attribute);
        if (attribute !== 'close') continue;
        if (closing) this.refuse('multiple to-be-closed variables in local list', names.at(-1)!);
        closing = true;
      } while (this.accept(','));
    }
    const heading = { start, end: this.consumed };

    const initialised = names.length > 0 && this.accept('=');
    if (initialised && scope === 'global') names.forEach((name) => this.scopes.requireEnvironment(name));
    const values = initialised ? this.expressionList() : [];
    names.forEach((name, index) => {
      const value = index === names.length - 1 && values.length === names.length ? values[index] : undefined;
      this.scopes.declare(name, scope, { attribute: attributes[index], value });
    });
    return this.finish({ kind: 'declaration', start, end: this.consumed, scope, names, heading, values });
  }

  private attribute(scope: 'local' | 'global'): Variable['attribute'] {
    if (!this.accept('<')) return undefined;
    const { token } = this;
    if (!this.accept('<name>')) this.unexpected('<name> expected');
    this.expect('>');
    if (token.value === 'const' || (token.value === 'close' && scope === 'local')) return token.value;
    if (token.value === 'close') this.refuse('global variables cannot be to-be-closed', token);
    else this.refuse(`unknown attribute '${token.value}'`, token);
    return undefined;
  }

  private return({ start }: Token): Statement {
    const values = BLOCK_ENDS.has(this.token.type) || this.at(';') ? [] : this.expressionList();
    const end = this.consumed;
    this.accept(';');
    return this.finish({ kind: 'return', start, end, values });
  }

  private break(): Statement {
    if (!this.scopes.inLoop) this.unexpected('break outside loop', 'scope');
    const { start, end } = this.advance();
    return this.finish({ kind: 'break', start, end });
  }

  private goto({ start }: Token): Statement {
    const name = this.identifier();
    const node: Goto = { kind: 'goto', start, end: this.consumed, name };
    this.scopes.jump(node);
    return this.finish(node);
  }

  /** Reads a whole run of labels, since their scope depends on what follows the last. */
  private labels(statements: Statement[]): void {
    const labels: Label[] = [];
    while (this.at('::') || this.at(';')) {
      const { type, start } = this.advance();
      if (type === ';') continue;
      const name = this.identifier();
      this.expect('::');
      const label = this.finish<Label>({ kind: 'label', start, end: this.consumed, name });
      labels.push(label);
      statements.push(label);
    }
    const endsBlock = BLOCK_ENDS.has(this.token.type) && !this.at('until');
    for (const label of labels.reverse()) this.scopes.label(label, endsBlock);
  }

  private assignmentOrCall(): Statement {
    const expression = this.suffixed();
    const { start } = expression;
    if (!this.at('=') && !this.at(',')) {
      if (expression.kind !== 'call') this.unexpected('syntax error');
      return this.finish({ kind: 'expression', start, end: this.consumed, expression });
    }
    const targets = [this.target(expression)];
    while (this.accept(',')) targets.push(this.target(this.suffixed()));
    this.expect('=');
    const values = this.expressionList();
    return this.finish({ kind: 'assignment', start, end: this.consumed, targets, values });
  }

  private target(expression: Expression): Expression {
    if (expression.kind === 'name') this.scopes.assign(expression);
    else if (expression.kind !== 'member' && expression.kind !== 'index') this.unexpected('syntax error');
    return expression;
  }
}
