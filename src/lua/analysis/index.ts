export { findLostByte, KEYWORDS } from '../syntax/lexer';
export {
  type Call,
  type Expression,
  type Identifier,
  isMultiple,
  type Member,
  type Name,
  type Node,
  type Span,
  type StringLiteral,
  type SyntaxProblem,
  type Table,
  type Variable,
} from '../syntax/tree';
export type { Analysis } from './analysis';
export { Flow, Guards, raisesOnNil } from './flow';
export { FileCache, Project } from './project';
export {
  definitionAt,
  obstacleToRenaming,
  type OutlineEntry,
  outlineOf,
  type Place,
  referencesTo,
  variablesAt,
  wordAt,
} from './references';
export { isGlobal, isTarget, keyOf, placeIn, requiredName, sourceOf, targetOf } from './source-file';
export type { SourceFile, SourceText } from './source-file';
export { REPLACEMENTS, STANDARD_GLOBALS, WITHHELD } from './standard-library';
export { readType } from './annotations';
export { ancestryOf, byName, fieldOf, functionOf, spell } from './types';
export type { Binding, Environment, FunctionType, Parameter, TableType, Type } from './types';
