import { Cursor } from './cursor';
import type { Token } from './lexer';
import { Scopes } from './scopes';
import type { Block, Expression, Field, FunctionBody, Identifier, Member, Name, Table } from './tree';

/** From loosest to tightest. */
const PRECEDENCE = new Map(
  ['or', 'and', '< > <= >= ~= ==', '|', '~', '&', '<< >>', '..', '+ -', '* / // %', '', '^'].flatMap(
    (operators, rank) => operators.split(' ').map((operator) => [operator, rank + 1] as const),
  ),
);
const UNARY_PRECEDENCE = 11;
const UNARY = new Set(['not', '-', '~', '#']);

/** The half of the grammar that gives values. What is missing is reported, and stands in the tree as a gap. */
export abstract class ExpressionParser extends Cursor {
  readonly scopes: Scopes = new Scopes(this);

  /** The statements up to the next word that ends a block, in the current scope. */
  protected abstract statements(): Block;

  protected expressionList(): Expression[] {
    const list = [this.expression()];
    while (this.accept(',')) list.push(this.expression());
    return list;
  }

  /** Reads on while operators bind tighter than `floor`. */
  protected expression(floor = 0): Expression {
    this.descend();
    const { start } = this.token;
    let left: Expression;
    if (UNARY.has(this.token.type)) {
      const operator = this.advance().type;
      const operand = this.expression(UNARY_PRECEDENCE);
      left = this.finish({ kind: 'unary', start, end: this.consumed, operator, operand });
    } else left = this.simple();

    for (let rank; (rank = PRECEDENCE.get(this.token.type) ?? 0) > floor;) {
      const operator = this.advance().type;
      const right = this.expression(operator === '..' || operator === '^' ? rank - 1 : rank);
      left = this.finish({ kind: 'binary', start: left.start, end: this.consumed, operator, left, right });
    }
    this.ascend();
    return left;
  }

  /** A name or a parenthesis, with the fields, indices and calls that follow it. */
  protected suffixed(): Expression {
    let object = this.primary();
    if (object.kind === 'missing') return object;
    const { start } = object;
    for (;;) {
      switch (this.token.type) {
        case '.':
          object = this.member(object);
          break;
        case '[': {
          const key = this.bracketed();
          object = this.finish({ kind: 'index', start, end: this.consumed, object, key });
          break;
        }
        case ':':
          object = this.call(this.member(object));
          break;
        case '(':
        case '{':
        case '<string>':
          object = this.call(object);
          break;
        default:
          return object;
      }
    }
  }

  protected name(): Name {
    if (!this.at('<name>')) this.unexpected('<name> expected');
    const { start, value } = this.at('<name>') ? this.advance() : { start: this.consumed, value: '' };
    const node: Name = { kind: 'name', start, end: this.consumed, name: value, assigned: false };
    this.scopes.bind(node);
    return this.finish(node);
  }

  protected member(object: Expression): Member {
    const method = this.advance().type === ':';
    const name = this.identifier();
    return this.finish({ kind: 'member', start: object.start, end: this.consumed, object, name, method });
  }

  /** From the parameters to `end`; `keyword` is the `function` that began it. */
  protected functionBody(keyword: Token, isMethod = false): FunctionBody {
    const { scopes } = this;
    const listStart = this.token.start;
    scopes.enterFunction(keyword.start);
    const unwritten: Identifier = { kind: 'identifier', name: 'self', start: listStart, end: listStart };
    const self = isMethod ? scopes.declare(unwritten, 'self') : undefined;

    this.expect('(');
    const parameters: Identifier[] = [];
    let variadic = false;
    let varargTable: Identifier | undefined;
    if (!this.at(')')) {
      do {
        if (this.at('<name>')) parameters.push(this.identifier());
        else if ((variadic = this.accept('...')))
          varargTable = this.at('<name>') ? this.identifier() : undefined;
        else this.unexpected("<name> or '...' expected");
      } while (!variadic && this.accept(','));
    }
    for (const parameter of parameters) scopes.declare(parameter, 'parameter');
    scopes.function.variadic = variadic;
    scopes.function.varargTable = varargTable && scopes.declare(varargTable, 'varargs', { readOnly: true });
    this.expect(')');
    const parameterList = { start: listStart, end: this.consumed };

    const body = this.statements();
    this.expectClosing('end', keyword);
    scopes.leave(body.end);
    const span = { start: keyword.start, end: this.consumed };
    const node: FunctionBody = {
      kind: 'function',
      ...span,
      self,
      parameters,
      parameterList,
      variadic,
      varargTable,
      body,
    };
    unwritten.parent = node;
    return this.finish(node);
  }

  private simple(): Expression {
    const { type, value, start, end } = this.token;
    switch (type) {
      case 'nil':
      case 'true':
      case 'false':
        return this.leaf({ kind: type, start, end });
      case '<number>':
        return this.leaf({ kind: 'number', start, end, text: value });
      case '<string>':
        return this.leaf({ kind: 'string', start, end, value });
      case '...':
        if (!this.scopes.function.variadic)
          this.unexpected("cannot use '...' outside a vararg function", 'scope');
        return this.leaf({ kind: 'vararg', start, end, table: this.scopes.function.varargTable });
      case '{':
        return this.table();
      case 'function':
        return this.functionBody(this.advance());
      default:
        return this.suffixed();
    }
  }

  private leaf(node: Expression): Expression {
    this.advance();
    return this.finish(node);
  }

  private primary(): Expression {
    if (this.at('<name>')) return this.name();
    if (!this.at('(')) {
      this.unexpected('unexpected symbol');
      return this.finish({ kind: 'missing', start: this.consumed, end: this.consumed });
    }
    const opening = this.advance();
    const inner = this.expression();
    this.expectClosing(')', opening);
    return this.finish({ kind: 'parenthesised', start: opening.start, end: this.consumed, inner });
  }

  private bracketed(): Expression {
    this.advance();
    const key = this.expression();
    this.expect(']');
    return key;
  }

  private call(callee: Expression): Expression {
    let list: Expression[] = [];
    if (this.at('{') || this.at('<string>')) list = [this.simple()];
    else if (this.at('(')) {
      const opening = this.advance();
      if (!this.at(')')) list = this.expressionList();
      this.expectClosing(')', opening);
    } else this.unexpected('function arguments expected');
    return this.finish({ kind: 'call', start: callee.start, end: this.consumed, callee, arguments: list });
  }

  private table(): Table {
    const opening = this.advance();
    const fields: Field[] = [];
    while (!this.at('}')) {
      fields.push(this.field());
      if (this.accept(',') || this.accept(';')) continue;
      // A forgotten comma before `name =` need not cost the rest of the table.
      if (!this.at('<name>')) break;
      this.expectClosing('}', opening);
      if (this.peek().type !== '=') break;
    }
    this.expectClosing('}', opening);
    return this.finish({ kind: 'table', start: opening.start, end: this.consumed, fields });
  }

  private field(): Field {
    const { start } = this.token;
    const name = this.at('<name>') && this.peek().type === '=' ? this.identifier() : undefined;
    const key = !name && this.at('[') ? this.bracketed() : undefined;
    if (name || key) this.expect('=');
    const value = this.expression();
    return this.finish({
      kind: 'field',
      start: Math.min(start, value.start),
      end: this.consumed,
      name,
      key,
      value,
    });
  }
}
