export * from './defs';
export * from './problem';
export type * from './types';
