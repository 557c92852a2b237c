export type { Completion } from './help/completion';
export { lintPack, type LintProblem } from './lint/lint';
export { RULES } from './lint/rules';
export type { Range, TextEdit } from './ranges';
export { LanguageService, type Location, type OutlineItem } from './service';
