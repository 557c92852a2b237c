import type { Span } from '../syntax/tree';
import type { SourceFile } from './source-file';

/** What is known of a value. Wherever one is `undefined`, nothing is known, and nothing may be concluded. */
export type Type = Primitive | TableType | FunctionType;

/** Types refer to each other, so each is worked out only when it is asked for. */
export type LazyType = () => Type | undefined;

export interface Primitive {
  kind: 'number' | 'integer' | 'string' | 'boolean' | 'thread';
  /** The strings that mean something. */
  choices?: readonly string[];
}

export interface TableType {
  kind: 'table';
  name?: string;
  fields: Map<string, Binding>;
  /** The host made it, and `fields` is all that it put there. */
  closed?: boolean;
  element?: LazyType;
  /** Where missing fields are looked up. */
  inherits?: LazyType;
  /** What it is meant to be, judging by where it goes. */
  expected?: LazyType;
}

export interface FunctionType {
  kind: 'function';
  /** Without the `self` of a method. */
  parameters: Parameter[];
  variadic: boolean;
  method?: boolean;
  /** The host checks the arguments and raises. */
  native?: boolean;
  /** The host's own account of it, which stays with it under any other name. Its name is the full one. */
  provided?: Binding;
  /** The results that are documented. */
  results: Binding[];
  result(index: number): Type | undefined;
}

/** Anything that has a name: a variable, a global, a field or a parameter. One object stands for each. */
export interface Binding {
  name: string;
  type: LazyType;
  /** Its type as its documentation spells it. */
  written?: string;
  /** Markdown. */
  doc?: string;
  trap?: string;
  unit?: string;
  /** The host has it only as an extension. */
  extension?: boolean;
  /** Absent for what the host provides. */
  origin?: { file: SourceFile; span: Span };
}

export interface Parameter extends Binding {
  optional: boolean;
  default?: string;
}

/** All that a host adds to the language. */
export interface Environment {
  globals: ReadonlyMap<string, Binding>;
  /** The types that annotations can name. */
  records: ReadonlyMap<string, TableType>;
  /** The global functions that a script defines for the host to call. */
  entryPoints: ReadonlyMap<string, Binding>;
  /** The entry point that runs as a coroutine, and `coroutine.yield` as it behaves there. */
  coroutine?: { entryPoint: string; yield: Binding };
  /** What an otherwise unknown parameter of this name usually is. */
  guessParameter(name: string): Type | undefined;
  /** What a table with these fields is probably meant to be. */
  guessTable(fields: ReadonlyMap<string, Binding>): Type | undefined;
}

export const NUMBER: Primitive = { kind: 'number' };
export const STRING: Primitive = { kind: 'string' };
export const BOOLEAN: Primitive = { kind: 'boolean' };

/** A table can inherit from itself. */
const LONGEST_ANCESTRY = 8;

/** A table and those that it inherits from, nearest first. */
export function ancestryOf(type: Type | undefined): TableType[] {
  const ancestry: TableType[] = [];
  for (; type?.kind === 'table' && ancestry.length < LONGEST_ANCESTRY; type = type.inherits?.())
    ancestry.push(type);
  return ancestry;
}

export function fieldOf(type: Type | undefined, name: string): Binding | undefined {
  if (type?.kind !== 'table') return undefined;
  return (
    type.fields.get(name) ??
    ancestryOf(type)
      .find(({ fields }) => fields.has(name))
      ?.fields.get(name)
  );
}

export function functionOf(parameters: Parameter[], results: Binding[], variadic = false): FunctionType {
  return { kind: 'function', parameters, variadic, results, result: (index) => results[index]?.type() };
}

export function byName(bindings: Binding[]): Map<string, Binding> {
  return new Map(bindings.map((binding) => [binding.name, binding]));
}

/** As LuaLS would write it. */
export function spell(type: Type | undefined): string {
  if (type?.kind !== 'table') return type?.kind ?? 'any';
  const element = type.element?.();
  const elementName = element?.kind === 'table' ? element.name : element?.kind;
  return type.name ?? (elementName ? `${elementName}[]` : 'table');
}
