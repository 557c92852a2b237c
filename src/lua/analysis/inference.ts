import type {
  Binary,
  Call,
  Expression,
  For,
  FunctionBody,
  Identifier,
  Name,
  Node,
  Table,
} from '../syntax/tree';
import type { Analysis } from './analysis';
import { append, isGlobal, isTarget, keyOf, placeIn, requiredName, sourceOf } from './source-file';
import { BOOLEAN, fieldOf, NUMBER, STRING, type TableType, type Type } from './types';

const COMPARISONS = new Set(['<', '>', '<=', '>=', '==', '~=']);

/** How many of a function's calls or returns are asked what they hold. The first that knows decides. */
const WITNESSES = 8;

/**
 * Works out what expressions hold, without regard to the order in which statements run: a variable has the type
 * of the first value given to it that says anything.
 */
export class Inference {
  private readonly types = new Map<Node, Type | undefined>();
  private readonly declared = new Map<Node, Type | undefined>();
  private readonly elements = new Map<TableType, Type | undefined>();
  private readonly results: Map<FunctionBody | undefined, Type | undefined>[] = [];
  private readonly tables = new Map<Table, TableType>();
  /** The later assignments to each field, by the word that first set it, and the values put in each list. */
  private readonly reassigned = new Map<unknown, Node[]>();
  private readonly listed = new Map<TableType, Expression[]>();

  constructor(private readonly analysis: Analysis) {}

  /** Adds to each table what later statements put in it. */
  gatherFields(): void {
    const { file, declarations } = this.analysis;
    for (const node of file.tree.nodes) {
      if (node.kind === 'call') this.gatherInsertion(node);
      if ((node.kind !== 'member' && node.kind !== 'index') || !isTarget(node)) continue;
      const table = this.typeOf(node.object);
      if (table?.kind !== 'table' || table.closed) continue;
      if (node.kind === 'index') {
        const source = sourceOf(node);
        if (source) append(this.listed, table, source.value);
        continue;
      }
      const field = table.fields.get(node.name.name);
      if (field) append(this.reassigned, field.origin?.span, node);
      else table.fields.set(node.name.name, declarations.binding(node.name));
    }
    // These were judged on tables that were not complete yet.
    for (const answers of [this.types, this.declared, this.elements, ...this.results]) answers?.clear();
  }

  typeOf(node: Expression): Type | undefined {
    switch (node.kind) {
      case 'number':
        return NUMBER;
      case 'string':
        return STRING;
      case 'true':
      case 'false':
        return BOOLEAN;
      case 'name':
        return this.analysis.bindingOf(node)?.type();
      case 'function':
        return this.analysis.declarations.functionOf(node);
      case 'table':
        return this.tableOf(node);
      default:
        return (
          this.types.get(node) ?? this.analysis.project.remember(this.types, node, () => this.compound(node))
        );
    }
  }

  /** The type of what a word declares: as `written` in its annotation, or else by what it is given. */
  typeOfDeclared(word: Name | Identifier, written?: string): Type | undefined {
    const { project, declarations } = this.analysis;
    return (
      this.declared.get(word) ??
      project.remember(this.declared, word, () => {
        const { parent } = word;
        const annotated = written === undefined ? undefined : declarations.read(written);
        if (annotated) return annotated;
        if (parent?.kind === 'function') return this.parameter(word, parent, written);
        if (parent?.kind === 'for') return this.loopVariable(word, parent);
        const later =
          word.variable || word.kind === 'name' ? this.analysis.mentionsOf(word) : this.reassigned.get(word);
        const first = parent?.kind === 'member' ? parent : word;
        return firstKnown([first, ...(later ?? []).filter(isTarget)], (target) => {
          const source = sourceOf(target);
          return source && this.resultFrom(source.value, source.result);
        });
      })
    );
  }

  /** What a function, or the main chunk, returns. */
  resultOf(body: FunctionBody | undefined, index: number): Type | undefined {
    if (index >= WITNESSES) return undefined;
    return this.analysis.project.remember((this.results[index] ??= new Map()), body, () =>
      firstKnown(this.analysis.declarations.returnsOf(body), ({ values }) => this.nth(values, index)),
    );
  }

  private compound(node: Expression): Type | undefined {
    switch (node.kind) {
      case 'member':
        return this.analysis.bindingOf(node)?.type();
      case 'index': {
        const table = this.typeOf(node.object);
        const key = keyOf(node);
        return (key === undefined ? undefined : fieldOf(table, key)?.type()) ?? elementOf(table);
      }
      case 'call':
        return this.resultOfCall(node, 0);
      case 'parenthesised':
        return this.typeOf(node.inner);
      case 'unary':
        if (node.operator === 'not') return BOOLEAN;
        return node.operator === '#' || isNumeric(this.typeOf(node.operand)) ? NUMBER : undefined;
      case 'binary':
        return this.binary(node);
      default:
        return undefined;
    }
  }

  private binary({ operator, left, right }: Binary): Type | undefined {
    if (operator === '..') return STRING;
    if (COMPARISONS.has(operator)) return BOOLEAN;
    if (operator === 'and') return this.typeOf(right);
    if (operator === 'or') return firstKnown([left, right], (side) => this.typeOf(side));
    // Anything else could be a vector with metamethods.
    return isNumeric(this.typeOf(left)) && isNumeric(this.typeOf(right)) ? NUMBER : undefined;
  }

  private nth(values: Expression[], index: number): Type | undefined {
    const from = Math.min(index, values.length - 1);
    return from < 0 ? undefined : this.resultFrom(values[from], index - from);
  }

  private resultFrom(value: Expression, index: number): Type | undefined {
    if (index === 0) return this.typeOf(value);
    return value.kind === 'call' ? this.resultOfCall(value, index) : undefined;
  }

  private resultOfCall(call: Call, index: number): Type | undefined {
    const { project, file } = this.analysis;
    const { callee, arguments: list } = call;
    const name = requiredName(call);
    if (name) return project.module(name.value, file)?.inference.resultOf(undefined, index);
    if (isGlobal(callee, 'assert')) return this.nth(list, index);
    if (isGlobal(callee, 'setmetatable') && list.length === 2) {
      const table = this.typeOf(list[0]);
      if (table?.kind !== 'table' || table.closed) return table;
      table.inherits ??= () => fieldOf(this.typeOf(list[1]), '__index')?.type();
      return table;
    }
    const type = this.typeOf(callee as Expression);
    return type?.kind === 'function' ? type.result(index) : undefined;
  }

  private parameter(word: Name | Identifier, body: FunctionBody, written?: string): Type | undefined {
    const { declarations, project } = this.analysis;
    const { parent } = body;
    if (
      word.variable?.kind === 'self' &&
      parent?.kind === 'function-assignment' &&
      parent.target.kind === 'member'
    ) {
      return this.typeOf(parent.target.object);
    }
    const place = placeIn(body.parameters, word);
    if (place < 0 || (written !== undefined && written !== 'table')) return undefined;
    return (
      declarations.entryPointOf(body)?.parameters[place]?.type() ??
      firstKnown(declarations.callsTo(body), (call) => this.nth(call.arguments, place)) ??
      project.environment.guessParameter(word.name)
    );
  }

  private loopVariable(word: Name | Identifier, { generic, names, values: [call] }: For): Type | undefined {
    if (!generic) return NUMBER;
    if (word !== names[1] || call.kind !== 'call' || call.arguments.length === 0) return undefined;
    const walksTable = isGlobal(call.callee, 'ipairs') || isGlobal(call.callee, 'pairs');
    return walksTable ? elementOf(this.typeOf(call.arguments[0])) : undefined;
  }

  private tableOf(node: Table): TableType {
    const known = this.tables.get(node);
    if (known) return known;
    const { declarations, expectations, project } = this.analysis;
    const isStored = node.parent?.kind === 'declaration' || node.parent?.kind === 'assignment';
    const annotated = isStored ? declarations.annotationOf(node)?.class : undefined;
    const table: TableType = annotated
      ? declarations.classOf(annotated)
      : { kind: 'table', fields: new Map() };
    this.tables.set(node, table);
    for (const { name, value } of node.fields) {
      if (!name) append(this.listed, table, value);
      else if (!table.fields.has(name.name)) table.fields.set(name.name, declarations.binding(name));
    }
    table.expected = () => expectations.of(node) ?? project.environment.guessTable(table.fields);
    table.element = () =>
      project.remember(this.elements, table, () =>
        firstKnown(this.listed.get(table) ?? [], (value) => this.typeOf(value)),
      );
    return table;
  }

  private gatherInsertion({ callee, arguments: list }: Call): void {
    if (callee.kind !== 'member' || callee.name.name !== 'insert' || !isGlobal(callee.object, 'table'))
      return;
    const table = list.length > 1 ? this.typeOf(list[0]) : undefined;
    if (table?.kind === 'table') append(this.listed, table, list.at(-1)!);
  }
}

/** A table or a function says more than a placeholder such as `false` or `0` before it. */
function firstKnown<T>(candidates: T[], typeOf: (candidate: T) => Type | undefined): Type | undefined {
  let placeholder: Type | undefined;
  let unknown = false;
  for (const candidate of candidates.slice(0, WITNESSES)) {
    const type = typeOf(candidate);
    if (type?.kind === 'table' || type?.kind === 'function') return type;
    placeholder ??= type;
    unknown ||= type === undefined;
  }
  return unknown && placeholder === BOOLEAN ? undefined : placeholder;
}

function elementOf(type: Type | undefined): Type | undefined {
  return type?.kind === 'table' ? type.element?.() : undefined;
}

function isNumeric(type: Type | undefined): boolean {
  return type?.kind === 'number' || type?.kind === 'integer';
}
