// Lua 5.5 in a sandbox that can be metered, copied and inspected. `syntax` parses the source and lowers it to what
// fengari compiles. `vm` runs that code, and `library` is the standard library on top of it. `inspection` looks into a
// running state, for the debugger. `analysis` works on source alone, for the editor, and has an index of its own.
export { carryVariables } from './inspection/carry';
export { type Branch, type ChunkCoverage, CoverageCounter } from './inspection/coverage';
export { type Operand, type Operation, Probe } from './inspection/probe';
export { Condition } from './inspection/scope';
export { type LineTrace, type Trace, type TraceOptions, Tracer, treeOf, waitsOf } from './inspection/tracer';
export type { ValueTree, Variable } from './inspection/trees';
export { Lexer, type Token } from './syntax/lexer';
export { defineEnvironment, LOAD_BUDGET, runPlain } from './library/environment';
export type { Call } from './vm/call';
export { Tag } from './vm/cell';
export { checkEncoding, type Chunk, compile, type Compiled, type LuaError, TOP_LEVEL } from './vm/compile';
export type { Direct, HostFunction } from './vm/native';
export { lazyRecordOf, listOf, recordOf, shapeWith } from './vm/record';
export { Field } from './vm/shape';
export { type Environment, LuaState, type Outcome } from './vm/state';
export { isTable, Table as LuaTable } from './vm/table';
export {
  type Argument,
  definitionOf,
  isFunction,
  type LuaFunction,
  type LuaValue,
  type Place,
  SafeInteger,
  type StackFrame,
  textOf,
} from './vm/value';
