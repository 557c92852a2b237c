// Lint and the editor's help. environment.ts turns the API's description into types for `lua/analysis`, and project.ts
// gives that the packs' scripts. `lint` runs rules over an analysis, and `service` answers an editor's questions.
export type { Completion } from './service/completion';
export { lintPack, type LintProblem } from './lint/lint';
export { RULES } from './lint/lint';
export type { Range, TextEdit } from './project';
export { LanguageService, type Location, type OutlineItem } from './service/service';
