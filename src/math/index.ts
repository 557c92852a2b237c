export * from './dice';
export * from './earth';
export * from './quaternion';
export * from './scalar';
export * from './units';
export * from './vector';
