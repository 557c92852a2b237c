export { chunkName, type ScriptFile, sourceOf } from './chunks';
export { lintPack, type LintProblem } from './language';
export { ScriptController, scriptOf } from './script-controller';
export { findScript, qualifiedName, Scripts } from './scripts';
export type { Param } from './tuning';
export type { Trap } from './course';
export { editInFlight } from './reload';
