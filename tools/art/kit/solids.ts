import { CubicInterpolant, Vector3 } from 'three';
import { moved, type Paint, type Point, type Shape, skin, turned } from './shape';

/** A cross-section of a body. It is widest at `waist`, which is by default half-way up. */
export type Section = readonly [z: number, halfWidth: number, bottom: number, top: number, waist?: number];

export interface LoftOptions {
  /** Of the upper and lower halves: 2 is an ellipse, more is squarer, and less draws the sides out into chines. */
  readonly fullness?: readonly [upper: number, lower: number];
  readonly sides?: number;
  /** Rings from one section to the next. */
  readonly steps?: number;
  /** Hollows the first section into an intake of this paint. */
  readonly mouth?: Paint;
}

/** A smooth body through sections that run from front to back. */
export function loft(sections: readonly Section[], paint: Paint, options: LoftOptions = {}): Shape {
  const { fullness = [2, 2], sides = 20, steps = 2, mouth } = options;
  const values = sections.flatMap(([, width, bottom, top, waist = (bottom + top) / 2]) => [
    width,
    bottom,
    top,
    waist,
  ]);
  const spline = new CubicInterpolant(
    Float64Array.from(sections, ([z]) => -z),
    Float64Array.from(values),
    4,
  );
  const ringAt = (z: number, size = 1, depth = 0): Point[] => {
    const [width, bottom, top, waist] = spline.evaluate(-z);
    return Array.from({ length: sides }, (_, side) => {
      const angle = (2 * Math.PI * side) / sides;
      const upper = Math.sin(angle) > 0;
      const bulged = (value: number): number =>
        size * Math.sign(value) * Math.abs(value) ** (2 / fullness[upper ? 0 : 1]);
      return [
        width * bulged(Math.cos(angle)),
        waist + (upper ? top - waist : waist - bottom) * bulged(Math.sin(angle)),
        z - depth,
      ];
    });
  };
  const [[front, frontWidth]] = sections;
  const stations = sections
    .slice(1)
    .flatMap(([z], at) =>
      Array.from({ length: steps }, (_, step) => z + ((sections[at][0] - z) * (steps - 1 - step)) / steps),
    );
  const rings = [front, ...stations].map((z) => ringAt(z));
  if (!mouth) return skin(rings, paint);
  return skin([ringAt(front, 0.8, 0.3 * frontWidth), ringAt(front, 0.86), ...rings], (band) =>
    band < 1 ? mouth : paint,
  );
}

/** A chord of a wing, a tail or a fin. Its thickness is a share of its length. */
export type Chord = readonly [x: number, y: number, leadingZ: number, length: number, thickness: number];

/** Shares of the chord, closer together where the aerofoil curves most. */
const AEROFOIL_STATIONS = [0, 0.012, 0.06, 0.18, 0.36, 0.58, 0.78, 1];

/** Half the thickness of a symmetric NACA four-digit section that is one chord thick. */
function aerofoil(at: number): number {
  return 5 * (0.2969 * Math.sqrt(at) - 0.126 * at - 0.3516 * at ** 2 + 0.2843 * at ** 3 - 0.1036 * at ** 4);
}

/** An aerofoil surface through chords that run from root to tip, in any direction. */
export function wing(chords: readonly Chord[], paint: Paint): Shape {
  const [root, tip] = [chords[0], chords[chords.length - 1]];
  const across = new Vector3(root[1] - tip[1], tip[0] - root[0], 0).normalize();
  const outline = [
    ...AEROFOIL_STATIONS.map((at) => [at, aerofoil(at)]),
    ...AEROFOIL_STATIONS.slice(1, -1)
      .toReversed()
      .map((at) => [at, -aerofoil(at)]),
  ];
  const rings = chords.map(([x, y, leadingZ, length, thickness]) =>
    outline.map(([at, rise]): Point => {
      const offset = rise * thickness * length;
      return [x + across.x * offset, y + across.y * offset, leadingZ - at * length];
    }),
  );
  return skin(rings, paint);
}

/** A point of a turned outline. A paint given here holds from this point on. */
export type Turning = readonly [z: number, radius: number, paint?: Paint];

/** A body of revolution about the Z axis. */
export function lathe(outline: readonly Turning[], paint: Paint, sides = 14): Shape {
  const rings = outline.map(([z, radius]) =>
    Array.from({ length: sides }, (_, side): Point => {
      const angle = (2 * Math.PI * side) / sides;
      return [radius * Math.cos(angle), radius * Math.sin(angle), z];
    }),
  );
  return skin(rings, (band) => outline.findLast((point, at) => at <= band && point[2])?.[2] ?? paint);
}

/** A body of revolution that stands on a point. Its outline gives heights. */
export function upright(base: Point, outline: readonly Turning[], paint: Paint, sides = 14): Shape {
  return moved(turned(lathe(outline, paint, sides), 'X', -90), base);
}

/** A side view, as a convex list of [z, y], drawn out to a width about x = 0. */
export function slab(
  outline: readonly (readonly [z: number, y: number])[],
  width: number,
  paint: Paint,
): Shape {
  return skin(
    [-width / 2, width / 2].map((x) => outline.map(([z, y]): Point => [x, y, z])),
    paint,
  );
}

export function box(centre: Point, [width, height, length]: Point, paint: Paint): Shape {
  const [y, z] = [height / 2, length / 2];
  return moved(
    slab(
      [
        [z, y],
        [-z, y],
        [-z, -y],
        [z, -y],
      ],
      width,
      paint,
    ),
    centre,
  );
}
