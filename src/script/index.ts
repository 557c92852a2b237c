export { chunkName, type ScriptFile, sourceOf } from './runtime/chunks';
export { lintPack, type LintProblem } from './language';
export { ScriptController, scriptOf } from './script-controller';
export { findScript, qualifiedName, Scripts } from './scripts';
export type { Param } from './runtime/tuning';
export type { Trap } from './runtime/host';
export { editInFlight } from './reload';
