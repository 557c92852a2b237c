// Shapes are lists of convex faces, in a model file's axes: +Z is the nose, +Y up and +X the left wing. Metres.
import { Matrix3, Matrix4, MathUtils, Vector3 } from 'three';

export type Point = readonly [x: number, y: number, z: number];

/** It becomes one material. The viewer paints the one named `livery` in the colour of the entity's side. */
export interface Paint {
  readonly name: string;
  /** sRGB, such as `#8a97a3`. */
  readonly colour: string;
  readonly metallic?: number;
  readonly roughness?: number;
}

export interface Corner {
  readonly position: Vector3;
  readonly normal: Vector3;
}

/** Its corners run counter-clockwise, seen from outside. */
export interface Face {
  readonly corners: readonly Corner[];
  readonly paint: Paint;
}

export type Shape = readonly Face[];

/** Faces that meet more sharply than 42° keep their edge. */
const CREASE_COSINE = 0.74;

/**
 * A closed solid stretched over rings of equally many points. `paint` may depend on the band between two rings;
 * the first cap is band -1. The rings may run either way round.
 */
export function skin(rings: readonly (readonly Point[])[], paint: Paint | ((band: number) => Paint)): Shape {
  const paintOf = typeof paint === 'function' ? paint : () => paint;
  const grid = rings.map((ring) => ring.map((point) => new Vector3(...point)));
  const polygons = [
    { points: grid[0].toReversed(), band: -1 },
    { points: grid[grid.length - 1], band: grid.length - 1 },
    ...grid.slice(1).flatMap((next, band) =>
      next.map((_, at) => {
        const after = (at + 1) % next.length;
        return { points: [grid[band][at], grid[band][after], next[after], next[at]], band };
      }),
    ),
  ];
  const insideOut = polygons.reduce((volume, { points }) => volume + areaOf(points).dot(points[0]), 0) < 0;
  const facets = polygons
    .map(({ points, band }) => ({ points: insideOut ? points.toReversed() : points, band }))
    .filter(({ points }) => areaOf(points).length() > 1e-9)
    .map((polygon) => ({ ...polygon, normal: areaOf(polygon.points).normalize() }));

  const around = new Map<Vector3, Vector3[]>();
  for (const { points, normal } of facets) {
    for (const point of points) around.set(point, [...(around.get(point) ?? []), normal]);
  }
  return facets.map(({ points, band, normal }) => ({
    paint: paintOf(band),
    corners: points.map((position) => {
      const smooth = (around.get(position) ?? []).filter((other) => other.dot(normal) > CREASE_COSINE);
      return { position, normal: smooth.reduce((sum, other) => sum.add(other), new Vector3()).normalize() };
    }),
  }));
}

/** Along the polygon's normal, and twice its area long. */
export function areaOf(points: readonly Vector3[]): Vector3 {
  return points.reduce(
    (sum, point, at) => sum.add(point.clone().cross(points[(at + 1) % points.length])),
    new Vector3(),
  );
}

function transformed(shape: Shape, matrix: Matrix4): Shape {
  const forNormals = new Matrix3().getNormalMatrix(matrix);
  const reflects = matrix.determinant() < 0;
  return shape.map(({ corners, paint }) => ({
    paint,
    corners: (reflects ? corners.toReversed() : corners).map(({ position, normal }) => ({
      position: position.clone().applyMatrix4(matrix),
      normal: normal.clone().applyNormalMatrix(forNormals),
    })),
  }));
}

export function moved(shape: Shape, by: Point): Shape {
  return transformed(shape, new Matrix4().makeTranslation(...by));
}

/** About an axis through the origin, by the right-hand rule. */
export function turned(shape: Shape, axis: 'X' | 'Y' | 'Z', angleDeg: number): Shape {
  return transformed(shape, new Matrix4()[`makeRotation${axis}`](MathUtils.degToRad(angleDeg)));
}

export function scaled(shape: Shape, by: Point): Shape {
  return transformed(shape, new Matrix4().makeScale(...by));
}

/** The shapes and their mirror images, for all that a craft has on both sides. */
export function paired(...shapes: Shape[]): Shape {
  return [...shapes.flat(), ...scaled(shapes.flat(), [-1, 1, 1])];
}
