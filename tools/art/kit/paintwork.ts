// Paint goes on by cutting faces along a region's edge, so markings are crisp without a texture.
import { Plane, Vector3 } from 'three';
import { areaOf, type Corner, type Face, type Paint, type Shape } from './shape';

/** A convex space: all that lies behind each plane. Spread two into one list to get what they share. */
export type Region = readonly Plane[];

type Outline = readonly (readonly [number, number])[];

export function between(axis: 'x' | 'y' | 'z', least: number, most: number): Region {
  const along = Object.assign(new Vector3(), { [axis]: 1 });
  return [new Plane(along, -most), new Plane(along.clone().negate(), least)];
}

/** All that lies above or below a convex outline of [x, z]. */
export function inPlan(outline: Outline): Region {
  return prism(outline.map(([x, z]) => new Vector3(x, 0, z)));
}

/** All that lies left or right of a convex outline of [z, y]. */
export function inProfile(outline: Outline): Region {
  return prism(outline.map(([z, y]) => new Vector3(0, y, z)));
}

export function disc([a, b]: readonly [number, number], radius: number, sides = 12): Outline {
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * side) / sides;
    return [a + radius * Math.sin(angle), b + radius * Math.cos(angle)];
  });
}

/** A straight line with a width, as an outline. */
export function stroke(
  [a, b]: readonly [number, number],
  [c, d]: readonly [number, number],
  width: number,
): Outline {
  const scale = width / 2 / Math.hypot(c - a, d - b);
  const [p, q] = [(d - b) * scale, (a - c) * scale];
  return [
    [a + p, b + q],
    [c + p, d + q],
    [c - p, d - q],
    [a - p, b - q],
  ];
}

function prism(points: readonly Vector3[]): Region {
  const axis = areaOf(points);
  return points.map((point, at) => {
    const outward = points[(at + 1) % points.length].clone().sub(point).cross(axis).normalize();
    return new Plane().setFromNormalAndCoplanarPoint(outward, point);
  });
}

/** A coat covers a region; with `over`, only what already has that paint. Null cuts the region away. */
export type Coat = readonly [paint: Paint | null, region: Region, over?: Paint];

export function painted(shape: Shape, ...coats: Coat[]): Shape {
  return coats.reduce((result, coat) => result.flatMap((face) => coated(face, coat)), shape);
}

/** Repaints the faces that look down, as aircraft are painted to match the sky. */
export function underside(shape: Shape, over: Paint, paint: Paint): Shape {
  const looksDown = ({ corners }: Face): boolean =>
    areaOf(corners.map(({ position }) => position)).normalize().y < -0.12;
  return shape.map((face) => (face.paint === over && looksDown(face) ? { ...face, paint } : face));
}

function coated(face: Face, [paint, region, over]: Coat): Face[] {
  if (over && face.paint !== over) return [face];
  const pieces: Face[] = [];
  let inside = face.corners;
  for (const plane of region) {
    const beyond = behind(inside, plane.clone().negate());
    inside = behind(inside, plane);
    if (inside.length < 3) return [face];
    if (beyond.length >= 3) pieces.push({ corners: beyond, paint: face.paint });
  }
  return paint ? [...pieces, { corners: inside, paint }] : pieces;
}

function behind(corners: readonly Corner[], plane: Plane): Corner[] {
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const [a, b] = [plane.distanceToPoint(from.position), plane.distanceToPoint(to.position)];
    const kept = a < 0 ? [from] : [];
    if (a < 0 === b < 0) return kept;
    const share = a / (a - b);
    const crossing = {
      position: from.position.clone().lerp(to.position, share),
      normal: from.normal.clone().lerp(to.normal, share).normalize(),
    };
    return [...kept, crossing];
  });
}
