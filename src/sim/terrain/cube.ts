// The planet is a cube blown up into a sphere, with a quadtree of tiles on each face.
import { atan2, tan, unit, type WorldVector } from '../../math';

/** A place on a face. `u` and `v` run from 0 to 1 in equal steps of angle. */
export interface FacePoint {
  readonly face: number;
  readonly u: number;
  readonly v: number;
}

function onFace(face: number, a: number, b: number, axis: number): FacePoint {
  return { face, u: 0.5 + (2 / Math.PI) * atan2(a, axis), v: 0.5 + (2 / Math.PI) * atan2(b, axis) };
}

/** Where a direction from the planet's centre, of any length, meets the cube. */
export function toFace(x: number, y: number, z: number): FacePoint {
  const ax = Math.abs(x);
  const ay = Math.abs(y);
  const az = Math.abs(z);
  if (ax >= ay && ax >= az) return x > 0 ? onFace(0, y, z, ax) : onFace(1, z, y, ax);
  if (ay >= az) return y > 0 ? onFace(2, z, x, ay) : onFace(3, x, z, ay);
  return z > 0 ? onFace(4, x, y, az) : onFace(5, y, x, az);
}

/** The unit direction from the planet's centre to a place on a face. */
export function fromFace({ face, u, v }: FacePoint): WorldVector {
  const a = tan(((2 * u - 1) * Math.PI) / 4);
  const b = tan(((2 * v - 1) * Math.PI) / 4);
  const [x, y, z] = [
    [1, a, b],
    [-1, b, a],
    [b, 1, a],
    [a, -1, b],
    [a, b, 1],
    [b, a, -1],
  ][face];
  return unit({ x, y, z });
}
