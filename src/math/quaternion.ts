import { cos, sin } from './scalar';
import { type BodyVector, type Vector, type WorldVector } from './vector';

/** An orientation: it turns body vectors into world vectors. */
export interface Quaternion {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

export const IDENTITY: Quaternion = { x: 0, y: 0, z: 0, w: 1 };

/** The Hamilton product: b is a further turn in a's body axes. */
export function multiply(a: Quaternion, b: Quaternion): Quaternion {
  return {
    x: a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    y: a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    z: a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    w: a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  };
}

export function conjugate(q: Quaternion): Quaternion {
  return { x: -q.x, y: -q.y, z: -q.z, w: q.w };
}

export function normalise(q: Quaternion): Quaternion {
  const size = Math.sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  return size === 0 ? IDENTITY : { x: q.x / size, y: q.y / size, z: q.z / size, w: q.w / size };
}

/** A `sense` of -1 turns the other way. */
function turn(q: Quaternion, sense: 1 | -1, v: Vector<unknown>): Vector<never> {
  const x = sense * q.x;
  const y = sense * q.y;
  const z = sense * q.z;
  const { w } = q;
  const tx = 2 * (y * v.z - z * v.y);
  const ty = 2 * (z * v.x - x * v.z);
  const tz = 2 * (x * v.y - y * v.x);
  return {
    x: v.x + w * tx + y * tz - z * ty,
    y: v.y + w * ty + z * tx - x * tz,
    z: v.z + w * tz + x * ty - y * tx,
  };
}

/** Turns a vector within its own frame. To change frames, prefer `toWorld` and `toBody`. */
export function rotate<F>(q: Quaternion, v: Vector<F>): Vector<F> {
  return turn(q, 1, v);
}

export function toWorld(q: Quaternion, v: BodyVector): WorldVector {
  return turn(q, 1, v);
}

export function toBody(q: Quaternion, v: WorldVector): BodyVector {
  return turn(q, -1, v);
}

export function noseOf({ x, y, z, w }: Quaternion): WorldVector {
  return { x: 1 - 2 * (y * y + z * z), y: 2 * (x * y + w * z), z: 2 * (x * z - w * y) };
}

/** Body +Y: out through the canopy. */
export function roofOf({ x, y, z, w }: Quaternion): WorldVector {
  return { x: 2 * (x * y - w * z), y: 1 - 2 * (x * x + z * z), z: 2 * (y * z + w * x) };
}

export function rightWingOf({ x, y, z, w }: Quaternion): WorldVector {
  return { x: 2 * (x * z + w * y), y: 2 * (y * z - w * x), z: 1 - 2 * (x * x + y * y) };
}

/** A right-handed turn about a unit axis. */
export function fromAxisAngle(axis: Vector<unknown>, angle: number): Quaternion {
  const s = sin(angle / 2);
  return { x: axis.x * s, y: axis.y * s, z: axis.z * s, w: cos(angle / 2) };
}

/** The orientation with these orthonormal body axes. */
export function fromAxes(nose: WorldVector, roof: WorldVector, right: WorldVector): Quaternion {
  // Each branch divides by the largest component, so none loses precision.
  const trace = nose.x + roof.y + right.z;
  const [wx, wy, wz] = [roof.z - right.y, right.x - nose.z, nose.y - roof.x];
  const [xy, xz, yz] = [roof.x + nose.y, right.x + nose.z, right.y + roof.z];
  if (trace > 0) return normalise({ x: wx, y: wy, z: wz, w: 1 + trace });
  if (nose.x > roof.y && nose.x > right.z)
    return normalise({ x: 1 + 2 * nose.x - trace, y: xy, z: xz, w: wx });
  if (roof.y > right.z) return normalise({ x: xy, y: 1 + 2 * roof.y - trace, z: yz, w: wy });
  return normalise({ x: xz, y: yz, z: 1 + 2 * right.z - trace, w: wz });
}

/** The shortest turn that lays the nose along a unit direction. */
export function pointing(direction: WorldVector): Quaternion {
  if (direction.x < -1 + 1e-12) return { x: 0, y: 1, z: 0, w: 0 };
  return normalise({ x: 0, y: -direction.z, z: direction.y, w: 1 + direction.x });
}

/** Blends two nearby orientations, the short way round. */
export function blend(a: Quaternion, b: Quaternion, fraction: number): Quaternion {
  const far = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0;
  const [p, q] = [1 - fraction, far ? -fraction : fraction];
  return normalise({
    x: a.x * p + b.x * q,
    y: a.y * p + b.y * q,
    z: a.z * p + b.z * q,
    w: a.w * p + b.w * q,
  });
}
