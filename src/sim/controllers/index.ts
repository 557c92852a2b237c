export type { Builtin } from './builtin';
export { BUILTIN_CONTROLLERS } from './builtins';
export * from './guidance';
export { controllerFromLine, type LineResult, scriptOfLine } from './line';
export { loiter } from './loiter';
export { waypoints } from './waypoint';
