// The shape of the API's description. It is plain data that takes only lists of words from the simulation:
// bindings, argument checks, completion, hover, lint, the reference page and the stubs are all made from it.

/** The types that a function can take. `table` and `any` are left to the binding to examine. */
export type ParameterType =
  'number' | 'integer' | 'string' | 'boolean' | 'function' | 'table' | 'any' | 'Vector' | 'Quaternion';

export interface Described {
  /** One or two sentences of Markdown. */
  readonly doc: string;
  /** A mistake that is easy to make with it, and what to do instead. */
  readonly trap?: string;
  /** Added by Sortie: absent in the game and in strict mode. */
  readonly extension?: boolean;
}

export interface ValueDescription extends Described {
  /** As LuaLS writes it: a basic type or the name of a record, with `[]` for a list and `?` for maybe nil. */
  readonly type: string;
  readonly unit?: string;
  /** The strings that mean something. */
  readonly choices?: readonly string[];
}

export interface ParameterDescription extends ValueDescription {
  readonly name: string;
  readonly type: ParameterType;
  /** A closer LuaLS type for a `table`, `function` or `any`. */
  readonly shape?: string;
  /** It may be nil or left out. One with a `default` always may. */
  readonly optional?: boolean;
  readonly default?: number | string | boolean;
}

export interface FunctionDescription extends Described {
  readonly parameters: readonly ParameterDescription[];
  readonly returns: readonly ValueDescription[];
  /** It sees through the sensors: fair in a referee, cheating in a pilot. */
  readonly groundTruth?: boolean;
}

/** A global table of functions or, with the name "", functions that are globals themselves. */
export interface ModuleDescription extends Described {
  readonly name: string;
  readonly functions: Readonly<Record<string, FunctionDescription>>;
}

/** A table with known fields. */
export interface RecordDescription extends Described {
  readonly fields: Readonly<Record<string, ValueDescription>>;
}

export function isOptional(parameter: ParameterDescription): boolean {
  return parameter.optional === true || parameter.default !== undefined;
}
