export { BUILTIN_CONTROLLERS } from './builtins';
export * from './guidance';
export { controllerFromLine, scriptOfLine } from './line';
