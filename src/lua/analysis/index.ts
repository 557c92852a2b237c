export { KEYWORDS } from '../syntax/lexer';
export { isMultiple } from '../syntax/tree';
export type * from '../syntax/tree';
export type { Analysis } from './analysis';
export { Flow, Guards, raisesOnNil } from './flow';
export { type OutlineEntry, outlineOf } from './outline';
export { FileCache, Project } from './project';
export {
  definitionAt,
  obstacleToRenaming,
  type Place,
  referencesTo,
  variablesAt,
  wordAt,
} from './references';
export { isGlobal, isTarget, keyOf, placeIn, requiredName, sourceOf, targetOf } from './source-file';
export type { SourceFile, SourceText } from './source-file';
export { REPLACEMENTS, STANDARD_GLOBALS, WITHHELD } from './standard-library';
export { readType } from './type-text';
export { ancestryOf, byName, fieldOf, functionOf, spell } from './types';
export type { Binding, Environment, FunctionType, Parameter, TableType, Type } from './types';
