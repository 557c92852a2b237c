export { type Carried, carryVariables } from './inspection/carry';
export { Condition } from './inspection/condition';
export {
  type LineTrace,
  type Trace,
  type TraceOptions,
  Tracer,
  treeOf,
  type Wait,
  waitsOf,
} from './inspection/tracer';
export type { ValueTree, Variable } from './inspection/trees';
export { defineEnvironment, type Definitions, type EnvironmentSpec } from './library/environment';
export { LOAD_BUDGET, runPlain } from './plain';
export type { Call } from './vm/call';
export { type Chunk, compile, type Compiled, type LuaError } from './vm/compile';
export { MEMORY_LIMIT_BYTES } from './vm/memory';
export type { HostFunction } from './vm/native';
export { type FieldKind, listOf, recordOf } from './vm/record';
export { Field } from './vm/shape';
export { type Environment, LuaState, type Outcome } from './vm/state';
export { isTable, Table as LuaTable } from './vm/table';
export { Thread as LuaThread } from './vm/thread';
export { definitionOf, isFunction, type LuaFunction, type LuaValue, type Place, textOf } from './vm/value';
