import { Lines } from '../syntax/lines';
import { parse } from '../syntax/parser';
import type {
  Call,
  Expression,
  Identifier,
  Name,
  Node,
  NodeOf,
  Span,
  StringLiteral,
  Tree,
} from '../syntax/tree';
import { Annotations } from './annotations';

export interface SourceText {
  readonly pack: string;
  readonly path: string;
  readonly text: string;
}

export interface Requirement {
  call: Call;
  name: StringLiteral;
}

/** One version of one file, with all that can be known of it alone. It never changes, so it can be kept. */
export class SourceFile {
  readonly pack: string;
  readonly path: string;
  readonly text: string;
  readonly tree: Tree;
  readonly lines: Lines;
  readonly annotations: Annotations;
  /** Every mention of each global, in source order. An identifier is its name in a `global` declaration. */
  readonly globals = new Map<string, (Name | Identifier)[]>();
  /** The first mention that gives each global a value. */
  readonly assignedGlobals = new Map<string, Name | Identifier>();
  readonly requirements: Requirement[] = [];
  /** The names of the fields that it sets, and of those that it reads, on any table. */
  readonly fieldsWritten = new Set<string>();
  readonly fieldsRead = new Set<string>();
  private readonly byKind = new Map<Node['kind'], Node[]>();

  constructor({ pack, path, text }: SourceText) {
    this.pack = pack;
    this.path = path;
    this.text = text;
    this.tree = parse(text);
    this.lines = new Lines(text);
    this.annotations = new Annotations(this.tree, this.lines);
    for (const node of this.tree.nodes) {
      append(this.byKind, node.kind, node);
      this.index(node);
    }
  }

  all<Kind extends Node['kind']>(kind: Kind): NodeOf<Kind>[] {
    return (this.byKind.get(kind) ?? []) as NodeOf<Kind>[];
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The innermost node that holds or touches an offset. */
  nodeAt(offset: number): Node | undefined {
    return this.tree.nodes.find(({ start, end }) => start <= offset && offset <= end);
  }

  private index(node: Node): void {
    if (isGlobal(node)) {
      append(this.globals, node.name, node);
      const assigned = node.kind === 'name' ? node.assigned : sourceOf(node) !== undefined;
      if (assigned && !this.assignedGlobals.has(node.name)) this.assignedGlobals.set(node.name, node);
    } else if (node.kind === 'call') {
      const name = requiredName(node);
      if (name) this.requirements.push({ call: node, name });
    } else {
      const key = keyOf(node);
      if (key !== undefined)
        (node.kind === 'field' || isTarget(node) ? this.fieldsWritten : this.fieldsRead).add(key);
    }
  }
}

export function isGlobal(node: Node, name?: string): node is (Name | Identifier) & { name: string } {
  if (node.kind !== 'name' && node.kind !== 'identifier') return false;
  const global = node.variable ? node.variable.kind === 'global' : node.kind === 'name';
  return global && (name === undefined || node.name === name);
}

/** The `a` of `t.a`, `t["a"]`, `{ a = 1 }` and `{ ["a"] = 1 }`. */
export function keyOf(node: Node): string | undefined {
  if (node.kind === 'member') return node.name.name;
  if (node.kind === 'field' && node.name) return node.name.name;
  return (node.kind === 'field' || node.kind === 'index') && node.key?.kind === 'string'
    ? node.key.value
    : undefined;
}

/** The `"name"` of `require("name")`. */
export function requiredName({ callee, arguments: [first] }: Call): StringLiteral | undefined {
  return isGlobal(callee, 'require') && first?.kind === 'string' ? first : undefined;
}

/** Whether a name or field is being set rather than read. */
export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === 'function-assignment') return parent.target === node;
  return parent?.kind === 'assignment' && node.end <= parent.targets.at(-1)!.end;
}

/** Where a target gets its value: result number `result`, from 0, of an expression. */
export function sourceOf(target: Node): { value: Expression; result: number } | undefined {
  const { parent } = target;
  if (
    parent?.kind === 'function-declaration' ||
    parent?.kind === 'function-assignment' ||
    parent?.kind === 'field'
  ) {
    return { value: parent.value, result: 0 };
  }
  if (parent?.kind !== 'declaration' && parent?.kind !== 'assignment') return undefined;
  const place = placeIn(parent.kind === 'declaration' ? parent.names : parent.targets, target);
  const from = Math.min(place, parent.values.length - 1);
  return from < 0 ? undefined : { value: parent.values[from], result: place - from };
}

/** The name or field that an expression is stored in. */
export function targetOf(value: Node): Node | undefined {
  const { parent } = value;
  if (parent?.kind === 'function-declaration') return parent.name;
  if (parent?.kind === 'function-assignment') return parent.target;
  if (parent?.kind === 'field') return parent.value === value ? parent.name : undefined;
  if (parent?.kind === 'declaration') return parent.names[placeIn(parent.values, value)];
  return parent?.kind === 'assignment' ? parent.targets[placeIn(parent.values, value)] : undefined;
}

/** `indexOf` for a list in source order, which may be very long. */
export function placeIn(list: readonly Node[], node: Node): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (list[middle].start < node.start) low = middle + 1;
    else high = middle;
  }
  return list[low] === node ? low : -1;
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
