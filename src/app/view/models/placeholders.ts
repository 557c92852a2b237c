// Shapes for entities with no model, in body axes, about two units long.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { EntityInfo } from '../../../run';
import { rgb } from '../../ui/colour';
import { boundsOf, extentOf, type Model, painted } from './model';

type Outline = readonly (readonly [number, number])[];
type Piece = readonly [geometry: BufferGeometry, colour: number];

const LIVERY = -1;
const [GREY, WHITE, DARK, GLASS, OLIVE] = [0xa4adb8, 0xe6e8ea, 0x34383e, 0x22364c, 0x6b7354];

/** Turned about the nose axis from [x, radius] pairs, tail first. */
function hull(profile: Outline): BufferGeometry {
  return new LatheGeometry(
    profile.map(([x, radius]) => new Vector2(radius, x)),
    12,
  ).rotateZ(-Math.PI / 2);
}

/** An upright plate with this outline in x and y. */
function fin(outline: Outline, thickness: number): BufferGeometry {
  const shape = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  return new ExtrudeGeometry(shape, { depth: thickness, bevelEnabled: false }).translate(
    0,
    0,
    -thickness / 2,
  );
}

/** A level plate, mirrored from the outline of its right half. */
function plane(half: Outline, thickness: number): BufferGeometry {
  return fin([...half, ...half.map(([x, z]) => [x, -z] as const).reverse()], thickness).rotateX(Math.PI / 2);
}

function block(length: number, height: number, width: number, x: number, base: number): BufferGeometry {
  return new BoxGeometry(length, height, width).translate(x, base + height / 2, 0);
}

function store(radius: number, colour: number): Piece[] {
  const fins = () =>
    plane(
      [
        [-0.6, 0.01],
        [-0.85, radius + 0.16],
        [-1, radius + 0.16],
        [-1, 0.01],
      ],
      0.015,
    );
  return [
    [
      hull([
        [-1, 0],
        [-1, 0.05],
        [-0.3, radius],
        [0.65, radius],
        [0.9, 0.6 * radius],
        [1, 0],
      ]),
      colour,
    ],
    [fins().rotateX(Math.PI / 4), LIVERY],
    [fins().rotateX(-Math.PI / 4), LIVERY],
  ];
}

const GORES = 8;
/** In the entity's radii. The shape is shrunk by it, to be as wide as the others. */
const CANOPY_RADIUS = 1.6;

/** A canopy in gores of two colours, on lines that meet at the pilot, who hangs at the origin. */
function parachute(): Piece[] {
  const [radius, skirtRad, centreY] = [CANOPY_RADIUS, 1.35, 2.3];
  const [skirtRadius, skirtY] = [radius * Math.sin(skirtRad), centreY + radius * Math.cos(skirtRad)];
  const goreRad = (2 * Math.PI) / GORES;
  const lineLength = Math.hypot(skirtRadius, skirtY);
  const gores = Array.from({ length: GORES }, (_, gore): Piece[] => [
    [
      new SphereGeometry(radius, 2, 4, gore * goreRad, goreRad, 0, skirtRad).translate(0, centreY, 0),
      gore % 2 ? WHITE : LIVERY,
    ],
    [
      block(0.02, lineLength, 0.02, 0, 0)
        .rotateZ(Math.atan2(skirtRadius, skirtY))
        .rotateY(gore * goreRad),
      WHITE,
    ],
  ]);
  const pieces: Piece[] = [
    ...gores.flat(),
    [block(0.16, 0.7, 0.24, 0, -0.8), OLIVE],
    [new SphereGeometry(0.08, 6, 4).translate(0, -0.03, 0), WHITE],
  ];
  return pieces.map(([piece, colour]) => [piece.scale(1 / radius, 1 / radius, 1 / radius), colour]);
}

/** Of `builtin:carrier`, in metres. A craft must be seen to stand on its deck, and to meet its wire and catapult. */
const CARRIER = { radiusM: 170, deckM: 20, wireM: -110, catapultM: [30, 130] };

function carrier(): Piece[] {
  const { radiusM, deckM, wireM, catapultM } = CARRIER;
  const [HULL, DECK, YELLOW] = [0x78828c, 0x4a5058, 0xd9b84a];
  const stripe = (from: number, to: number, z: number, width: number, colour = WHITE): Piece => [
    block(to - from, 0.06, width, (from + to) / 2, deckM).translate(0, 0, z),
    colour,
  ];
  const island = (length: number, height: number, width: number, x: number, base: number): BufferGeometry =>
    block(length, height, width, x, deckM + base).translate(0, 0, 31);
  // prettier-ignore
  const pieces: Piece[] = [
    [plane([[160, 0.5], [105, 20], [-130, 24], [-158, 19]], 24).translate(0, deckM - 14, 0), HULL],
    [plane([[165, 14], [110, 22], [80, 37.5], [-125, 37.5], [-165, 26]], 2).translate(0, deckM - 1, 0), DECK],
    ...[-14, 14].map((z) => stripe(-163, 10, z, 0.6)),
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((dash) => stripe(22 * dash - 160, 22 * dash - 148, 0, 0.6)),
    ...[-15, -5, 5, 15].map((offset) => stripe(wireM + offset, wireM + offset + 0.4, 0, 30, DARK)),
    ...[-1.6, 1.6].map((z) => stripe(catapultM[0], catapultM[1], z, 0.25, YELLOW)),
    stripe(catapultM[0], catapultM[1], 0, 0.4, DARK),
    [island(40, 12, 9, -12, 0), GREY],
    [island(22, 2, 10, -6, 12), GLASS],
    [island(24, 1.5, 11, -6, 14), GREY],
    [island(9, 9, 6, -24, 12), LIVERY],
    [island(1, 16, 1, -8, 15), DARK],
    [island(1, 0.8, 10, -8, 25), DARK],
  ];
  return pieces.map(([piece, colour]) => [piece.scale(1 / radiusM, 1 / radiusM, 1 / radiusM), colour]);
}

const SHAPES = {
  aircraft: (): Piece[] => [
    [
      hull([
        [-0.88, 0],
        [-0.88, 0.065],
        [-0.5, 0.1],
        [0.1, 0.11],
        [0.55, 0.085],
        [0.8, 0.05],
        [1, 0],
      ]),
      GREY,
    ],
    [
      hull([
        [-0.94, 0],
        [-0.96, 0.05],
        [-0.86, 0.067],
      ]),
      DARK,
    ],
    [new SphereGeometry(1, 10, 6).scale(0.22, 0.07, 0.055).translate(0.48, 0.07, 0), GLASS],
    [
      plane(
        [
          [0.45, 0.05],
          [0.12, 0.16],
          [-0.22, 0.56],
          [-0.42, 0.56],
          [-0.42, 0.05],
        ],
        0.02,
      ),
      GREY,
    ],
    [
      plane(
        [
          [-0.2, 0.56],
          [-0.3, 0.68],
          [-0.42, 0.68],
          [-0.42, 0.56],
          [-0.3, 0.55],
        ],
        0.016,
      ),
      LIVERY,
    ],
    [
      plane(
        [
          [-0.58, 0.05],
          [-0.84, 0.34],
          [-0.95, 0.34],
          [-0.88, 0.05],
        ],
        0.016,
      ),
      GREY,
    ],
    [
      fin(
        [
          [-0.42, 0.07],
          [-0.8, 0.44],
          [-0.94, 0.44],
          [-0.85, 0.05],
        ],
        0.018,
      ),
      LIVERY,
    ],
  ],
  missile: () => store(0.05, WHITE),
  rocket: () => store(0.04, OLIVE),
  bomb: () => store(0.15, OLIVE),
  vehicle: (): Piece[] => [
    [block(1.8, 0.24, 0.9, 0, 0), DARK],
    [
      fin(
        [
          [-0.95, 0.2],
          [1, 0.2],
          [0.7, 0.48],
          [-0.9, 0.48],
        ],
        0.84,
      ),
      OLIVE,
    ],
    [new CylinderGeometry(0.26, 0.36, 0.24, 8).translate(-0.15, 0.6, 0), LIVERY],
    [
      hull([
        [0, 0.04],
        [0.9, 0.03],
        [0.9, 0],
      ])
        .rotateZ(0.3)
        .translate(0, 0.62, 0),
      DARK,
    ],
  ],
  ship: (): Piece[] => [
    [
      plane(
        [
          [1, 0.005],
          [0.55, 0.13],
          [-0.7, 0.15],
          [-1, 0.11],
        ],
        0.14,
      ).translate(0, 0.04, 0),
      0x78828c,
    ],
    [block(0.6, 0.1, 0.17, -0.1, 0.11), GREY],
    [block(0.16, 0.1, 0.13, 0.08, 0.21), GREY],
    [block(0.1, 0.12, 0.08, -0.25, 0.21), LIVERY],
    [block(0.015, 0.2, 0.015, 0.05, 0.31), DARK],
  ],
  carrier,
  helicopter: (): Piece[] => [
    [
      hull([
        [-1, 0],
        [-1, 0.02],
        [-0.25, 0.05],
        [-0.1, 0.13],
        [0.3, 0.13],
        [0.5, 0],
      ]).translate(0, 0.14, 0),
      GREY,
    ],
    [
      fin(
        [
          [-0.85, 0.14],
          [-0.97, 0.36],
          [-1.02, 0.36],
          [-1, 0.14],
        ],
        0.015,
      ),
      LIVERY,
    ],
    [block(0.04, 0.08, 0.04, 0, 0.26), DARK],
    ...[1, -1].map((side): Piece => [block(1.7, 0.008, 0.06, 0, 0.34).rotateY((side * Math.PI) / 4), DARK]),
  ],
  multirotor: (): Piece[] => [
    [block(0.5, 0.18, 0.3, 0, 0), LIVERY],
    ...[1, 3, 5, 7].flatMap((eighth): Piece[] => [
      [block(0.8, 0.04, 0.06, 0.4, 0.1).rotateY((eighth * Math.PI) / 4), GREY],
      [
        new CylinderGeometry(0.36, 0.36, 0.01, 14).translate(0.8, 0.17, 0).rotateY((eighth * Math.PI) / 4),
        DARK,
      ],
    ]),
  ],
  structure: (): Piece[] => [
    [
      fin(
        [
          [-0.9, 0],
          [0.1, 0],
          [0.1, 0.32],
          [-0.4, 0.5],
          [-0.9, 0.32],
        ],
        1.2,
      ),
      0xb0aa9c,
    ],
    [new CylinderGeometry(0.26, 0.26, 0.42, 14).translate(0.58, 0.21, 0.32), WHITE],
    [block(0.4, 0.7, 0.4, 0.58, 0).translate(0, 0, -0.36), LIVERY],
  ],
  parachute,
};

type Kind = keyof typeof SHAPES;

/** By type, or else by category. */
const KINDS: Readonly<Record<string, Kind>> = {
  'builtin:carrier': 'carrier',
  'builtin:helicopter': 'helicopter',
  'builtin:multirotor': 'multirotor',
  ground_vehicle: 'vehicle',
  naval_vehicle: 'ship',
  structure: 'structure',
  effect: 'parachute',
  projectile: 'missile',
};

/** Which shape stands in for an entity, and by how much to scale it to metres. */
export function placeholderFor({ type, category, projectileKind, radiusM }: EntityInfo): {
  kind: Kind;
  scale: number;
} {
  const kind = projectileKind ?? KINDS[type] ?? KINDS[category] ?? 'aircraft';
  if (category === 'projectile') return { kind, scale: 1.6 };
  if (kind === 'parachute') return { kind, scale: CANOPY_RADIUS * Math.max(radiusM, 1) };
  // A vehicle's collision radius is usually far larger than the vehicle.
  return { kind, scale: kind === 'vehicle' ? Math.min(radiusM, 4.5) : Math.max(radiusM, 1) };
}

export function buildPlaceholder(kind: Kind): Model {
  const geometry = mergeGeometries(
    SHAPES[kind]().map(([piece, colour]) =>
      painted(piece, () => rgb(Math.max(colour, 0)), colour === LIVERY),
    ),
  );
  return {
    parts: [{ geometry, texture: null, shown: 'always', motion: null }],
    extent: extentOf(boundsOf([geometry])),
  };
}
