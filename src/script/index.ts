// Lua scripts as controllers. `Scripts` finds the scripts of a run, and a `ScriptController` flies one entity with one.
// `api` describes each function that a script can call, and `bindings` carries it out on the simulation, through the
// `Host` of `runtime`. `language` makes lint and the editor's help from the same descriptions.
export { chunkName, type ScriptFile, sourceOf } from './runtime/chunks';
export { lintPack, type LintProblem } from './language';
export { ScriptController, scriptOf } from './script-controller';
export { findScript, qualifiedName, Scripts } from './scripts';
export type { Param } from './runtime/tuning';
export { nameOfMode, type Trap } from './runtime/host';
export { editInFlight } from './reload';
export type { TracedControl } from './runtime/chunks';
export { type FileCoverage, ScriptCoverage, unrunCoverage } from './runtime/coverage';
export { type Print, StandaloneScript } from './standalone';
