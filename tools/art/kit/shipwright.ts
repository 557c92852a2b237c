// Faceted hulls, and the fittings that a ship's own definition places.
import { type BodyVector, noise } from '../../../src/math';
import type { EntityDef } from '../../../src/pack';
import { BURNT_STEEL, SHADOW, STEEL } from './fittings';
import type { Part } from './glb';
import { between, type Coat, painted } from './paintwork';
import { moved, type Paint, paired, type Point, scaled, type Shape, skin, turned } from './shape';
import { box, lathe, upright } from './solids';

export const GUNMETAL: Paint = { name: 'gunmetal', colour: '#3d434c' };
export const HAZARD: Paint = { name: 'hazard', colour: '#e8b431' };
export const WINDOW: Paint = { name: 'window', colour: '#fff3c4' };
export const VISOR: Paint = { name: 'visor', colour: '#d99a2b', metallic: 0.8, roughness: 0.1 };
const EXHAUST: Paint = { name: 'exhaust', colour: '#9fdcff' };

/** A cross-section: a rectangle whose corners are cut off. */
export type Rib = readonly [z: number, halfWidth: number, bottom: number, top: number];

/** A hull through ribs. `chamfer` is the share of each half-side that its corners lose. */
export function hull(ribs: readonly Rib[], paint: Paint, chamfer = 0.45): Shape {
  const rings = ribs.map(([z, width, bottom, top]) => {
    const [inX, inY] = [width * (1 - chamfer), (chamfer * (top - bottom)) / 2];
    const side: Point[] = [
      [inX, bottom, z],
      [width, bottom + inY, z],
      [width, top - inY, z],
      [inX, top, z],
    ];
    return [...side, ...side.toReversed().map(([x, y]): Point => [-x, y, z])];
  });
  return flat(skin(rings, paint));
}

/** A plate with sharp edges, from a convex outline of [x, z]. */
export function plate(
  outline: readonly (readonly [number, number])[],
  thickness: number,
  paint: Paint,
): Shape {
  const mean = (axis: number): number =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  const ring = (y: number, size: number): Point[] =>
    outline.map(([x, z]) => [mean(0) + size * (x - mean(0)), y, mean(1) + size * (z - mean(1))]);
  return flat(skin([ring(-thickness / 2, 0.8), ring(0, 1), ring(thickness / 2, 0.8)], paint));
}

/** Keeps every edge sharp. */
function flat(shape: Shape): Shape {
  return shape.map(({ corners, paint }) => {
    const [a, b, c] = corners.map(({ position }) => position);
    const d = corners[corners.length - 1].position;
    const normal = c.clone().sub(a).cross(d.clone().sub(b));
    const facing = corners.length > 4 ? corners[0].normal : normal.normalize();
    return { paint, corners: corners.map(({ position }) => ({ position, normal: facing })) };
  });
}

/** Repaints scattered panels of `over`, about `size` across, so that a big hull has a scale. */
export function panelled(
  shape: Shape,
  over: Paint,
  shades: readonly Paint[],
  reach: Point,
  size: number,
): Shape {
  const count = Math.round((3 * reach[2]) / size) * 3;
  const coats = Array.from({ length: count }, (_, panel): Coat => {
    const region = (['x', 'y', 'z'] as const).flatMap((axis, at) => {
      const middle = reach[at] * noise(7, panel, at, 0);
      const half = size * (0.6 + 0.3 * noise(7, panel, at, 1)) * (axis === 'z' ? 1.3 : 1);
      return between(axis, middle - half, middle + half);
    });
    return [shades[panel % shades.length], region, over];
  });
  return painted(shape, ...coats);
}

/** A row of windows on both sides, with some dark. */
export function windows(x: number, y: number, fromZ: number, toZ: number, pitch = 4): Shape {
  const places = Array.from({ length: Math.floor((toZ - fromZ) / pitch) }, (_, at) => fromZ + at * pitch);
  const lit = places.filter((_, at) => noise(3, at, Math.round(y), 0) > -0.5);
  return paired(...lit.map((z) => box([x, y, z], [0.6, pitch / 4, pitch / 2], WINDOW)));
}

/** A gun barrel that points ahead from a point. */
export function barrel(at: Point, length: number, radius: number): Shape {
  // prettier-ignore
  return moved(lathe([[0, 1.6 * radius], [0.4 * length, 1.6 * radius, STEEL], [0.42 * length, radius], [length, radius]], GUNMETAL, 6), at);
}

function pointOf({ x, y, z }: BodyVector): Point {
  return [-z, y, x];
}

function housing(paint: Paint): Shape {
  // prettier-ignore
  return [
    ...upright([0, -1.2, 0], [[0, 1.1], [1.1, 1.1], [1.25, 0.9]], GUNMETAL, 10),
    ...hull([[1.1, 0.55, 0, 0.35], [0.4, 0.85, 0, 0.7], [-1, 0.75, 0, 0.6]], paint),
  ];
}

function thruster(r: number): Shape {
  // prettier-ignore
  return lathe([[2.2 * r, 0.8 * r], [1.2 * r, 1.15 * r], [0.7 * r, 1.15 * r, BURNT_STEEL], [0, r], [0, 0.86 * r, EXHAUST], [0.3 * r, 0.7 * r]], GUNMETAL, 12);
}

function collar(r: number): Shape {
  // prettier-ignore
  return upright([0, -1.5 * r, 0], [[0, 1.2 * r], [1.35 * r, 1.15 * r, HAZARD], [1.5 * r, r], [1.5 * r, 0.7 * r, SHADOW], [1.4 * r, 0.6 * r]], GUNMETAL, 10);
}

/** What faces down is turned over. */
function place(shape: Shape, at: BodyVector, down: boolean): Shape {
  return moved(turned(shape, 'Z', down ? 180 : 0), pointOf(at));
}

/** Each turret's housing and barrels, under the names by which the view aims them. */
export function turretsOf(def: EntityDef, paint: Paint): Part[] {
  return def.turrets.flatMap(({ mountPosition, stations: [slot] }, number) => {
    const size = def.hardpoints[slot].weapon?.type === 'gun' ? 3.2 : 8.5;
    const mounted = (shape: Shape): Shape =>
      place(scaled(shape, [size, size, size]), mountPosition, mountPosition.y < 0);
    return [
      { name: `turret_${number}`, shape: mounted(housing(paint)) },
      { name: `barrels_${number}`, shape: mounted(paired(barrel([0.3, 0.3, 0.7], 1.9, 0.09))) },
    ];
  });
}

/** Nozzles and dock collars, where the definition has them. */
export function outfit(def: EntityDef): Shape {
  const { ports, nozzles } = def.ship!;
  return [
    ...nozzles.map(({ position, radiusM }) => place(thruster(radiusM), position, false)),
    ...ports.map(({ position, normal }) =>
      place(collar(def.collisionRadiusM > 10 ? 2.4 : 0.6), position, normal.y < 0),
    ),
  ].flat();
}
