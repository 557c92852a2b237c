export type { Completion } from './service/completion';
export { lintPack, type LintProblem } from './lint/lint';
export { RULES } from './lint/lint';
export type { Range, TextEdit } from './project';
export { LanguageService, type Location, type OutlineItem } from './service/service';
