import { atan2 } from './scalar';

/**
 * An immutable vector. `Frame` exists for the compiler alone: it keeps world and body vectors from
 * being mixed up.
 */
export interface Vector<Frame> {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly frame?: Frame;
}

/** Fixed to the planet: it starts at the north pole, where +Y points up. Anywhere else, Y is not altitude. */
export type WorldVector = Vector<'world'>;

/** Fixed to an entity: +X nose, +Y up, +Z right wing. */
export type BodyVector = Vector<'body'>;

export const ZERO: Vector<never> = { x: 0, y: 0, z: 0 };

export function vector<F = never>(x: number, y: number, z: number): Vector<F> {
  return { x, y, z };
}

/**
 * An object with a vector's keys, for values that are not numbers. Written as a literal, it would share the hidden class
 * of every vector or quaternion, and the engine would stop treating their components as doubles.
 */
export function byAxis<Value>(...values: Value[]): Record<'x' | 'y' | 'z', Value> {
  return Object.fromEntries(values.map((value, axis) => ['xyzw'[axis], value])) as Record<
    'x' | 'y' | 'z',
    Value
  >;
}

export function add<F>(a: Vector<F>, b: Vector<F>): Vector<F> {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function subtract<F>(a: Vector<F>, b: Vector<F>): Vector<F> {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function scale<F>(a: Vector<F>, factor: number): Vector<F> {
  return { x: a.x * factor, y: a.y * factor, z: a.z * factor };
}

/** a + factor·b */
export function addScaled<F>(a: Vector<F>, b: Vector<F>, factor: number): Vector<F> {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor, z: a.z + b.z * factor };
}

export function dot<F>(a: Vector<F>, b: Vector<F>): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross<F>(a: Vector<F>, b: Vector<F>): Vector<F> {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

export function length<F>(a: Vector<F>): number {
  return Math.sqrt(dot(a, a));
}

export function distanceSquared<F>(a: Vector<F>, b: Vector<F>): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return x * x + y * y + z * z;
}

export function distance<F>(a: Vector<F>, b: Vector<F>): number {
  return Math.sqrt(distanceSquared(a, b));
}

/** The direction of a vector; zero stays zero. */
export function unit<F>(a: Vector<F>): Vector<F> {
  const size = length(a);
  // A choice between two objects would keep the engine from holding this one in registers.
  const divisor = size === 0 ? 1 : size;
  return { x: a.x / divisor, y: a.y / divisor, z: a.z / divisor };
}

/** The point a fraction of the way from a to b. */
export function between<F>(a: Vector<F>, b: Vector<F>, fraction: number): Vector<F> {
  return addScaled(a, subtract(b, a), fraction);
}

/** In [0, π]. Exact near 0 and π, where the arc cosine of a dot product is not. */
export function angleBetween<F>(a: Vector<F>, b: Vector<F>): number {
  return atan2(length(cross(a, b)), dot(a, b));
}
