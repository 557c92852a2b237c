// Ground units stand on y = 0 and face +Z.
import {
  BURNT_STEEL,
  GLASS,
  LIVERY,
  RUBBER,
  SHADOW,
  STEEL,
  wheel,
  WHITE,
  wholeAndDamaged,
} from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, inProfile, painted } from '../kit/paintwork';
import { moved, type Paint, paired, type Shape, turned } from '../kit/shape';
import { box, lathe, loft, slab, upright } from '../kit/solids';

const OLIVE: Paint = { name: 'olive', colour: '#6a7150', roughness: 0.8 };
const DARK_OLIVE: Paint = { name: 'dark_olive', colour: '#484e38', roughness: 0.8 };
const CANVAS: Paint = { name: 'canvas', colour: '#a39a78', roughness: 1 };

function tracks(length: number, halfGauge: number): Shape {
  const end = length / 2;
  const belt = slab(
    [
      [end, 0.85],
      [end, 0.55],
      [end - 0.7, 0],
      [0.7 - end, 0],
      [-end, 0.55],
      [-end, 0.85],
    ],
    0.5,
    RUBBER,
  );
  const count = Math.floor(length - 1);
  const wheels = Array.from({ length: count }, (_, at) =>
    wheel([0.08, 0.42, (at / (count - 1) - 0.5) * (length - 1.8)], 0.38, 0.44, OLIVE),
  );
  return paired(moved([...belt, ...wheels.flat()], [halfGauge, 0, 0]));
}

function dish(radius: number): Shape {
  return lathe(
    [
      [-0.3 * radius, 0.1],
      [-0.15 * radius, 0.65 * radius],
      [0.1 * radius, radius, WHITE],
      [-0.08 * radius, 0.55 * radius],
      [-0.15 * radius, 0.05, STEEL],
      [0.6 * radius, 0.03],
    ],
    OLIVE,
    16,
  );
}

function missile(): Shape {
  const body = lathe(
    [
      [2.7, 0.01],
      [2.3, 0.12],
      [1.8, 0.19, WHITE],
      [-2.3, 0.19, BURNT_STEEL],
      [-2.45, 0.15],
    ],
    DARK_OLIVE,
    10,
  );
  const fin = slab(
    [
      [-1.4, 0.15],
      [-2, 0.52],
      [-2.3, 0.52],
      [-2.3, 0.15],
    ],
    0.03,
    WHITE,
  );
  return [...body, ...[45, 135, 225, 315].flatMap((angleDeg) => turned(fin, 'Z', angleDeg))];
}

export function samSite(): Part[] {
  const hull = painted(
    slab(
      [
        [4.5, 1],
        [3.4, 1.8],
        [-4.3, 1.8],
        [-4.5, 0.8],
        [3.9, 0.6],
      ],
      3.1,
      OLIVE,
    ),
    [GLASS, [...between('z', 3.55, 3.95), ...between('x', -1.1, 1.1), ...between('y', 1.3, 2)]],
    [LIVERY, [...between('z', -4.1, -3.3), ...between('y', 1.1, 2)]],
  );
  const rack = [
    ...[-1.26, -0.42, 0.42, 1.26].flatMap((x) => [
      ...moved(missile(), [x, 0.42, 1]),
      ...box([x, 0.15, 0.5], [0.14, 0.2, 3.4], DARK_OLIVE),
    ]),
    ...box([0, 0, 0], [2.8, 0.25, 1.2], OLIVE),
  ];
  const shape = [
    ...hull,
    ...tracks(8.4, 1.35),
    ...upright(
      [0, 1.8, -2],
      [
        [0, 1.3],
        [0.35, 1.2],
        [0.4, 0.7],
        [1.1, 0.55],
      ],
      DARK_OLIVE,
    ),
    ...moved(turned(rack, 'X', -35), [0, 2.9, -2]),
    ...upright(
      [0, 1.8, 2.6],
      [
        [0, 0.45],
        [0.4, 0.2],
        [1.2, 0.16],
      ],
      DARK_OLIVE,
      8,
    ),
    ...moved(turned(dish(0.95), 'X', -20), [0, 3.05, 2.9]),
  ];
  return wholeAndDamaged(
    'sam_site',
    shape,
    [
      [0.8, 1.2, 1.1],
      [-0.9, -2.4, 1],
    ],
    between('y', 4.6, 9),
  );
}

/** The turret turns, and its barrels rise, about the entity's mount, which is 2 m above the middle of the hull. */
export function flak(): Part[] {
  // prettier-ignore
  const hull = [
    ...slab([[3, 0.95], [2.1, 1.5], [-2.8, 1.5], [-3, 0.8], [2.5, 0.55]], 2.9, OLIVE),
    ...tracks(5.7, 1.25),
    ...box([0, 1.55, -2.2], [2, 0.12, 0.9], DARK_OLIVE),
  ];
  // prettier-ignore
  const turret = [
    ...painted(upright([0, 1.5, 0], [[0, 1.3], [0.45, 1.35], [1.15, 0.95]], OLIVE, 8), [LIVERY, between('y', 2.05, 2.35)]),
    ...upright([0, 2.6, -0.6], [[0, 0.14], [0.6, 0.1]], DARK_OLIVE, 6),
    ...moved(turned(dish(0.55), 'X', -15), [0, 3.25, -0.45]),
  ];
  // prettier-ignore
  const barrel = lathe([[-0.4, 0.15], [1, 0.13], [1.05, 0.06], [3, 0.05], [3.05, 0.09], [3.35, 0.09, SHADOW]], BURNT_STEEL, 8);
  return [
    ...wholeAndDamaged('flak', hull, [[-0.7, -1.8, 0.7]]),
    ...wholeAndDamaged('turret_0', turret, [[0.5, 0.2, 1]], between('y', 3.1, 9)),
    {
      name: 'barrels_0',
      shape: paired(box([1.3, 2, 0], [0.4, 0.7, 1.3], DARK_OLIVE), moved(barrel, [1.3, 2, 0.3])),
    },
  ];
}

export function truck(): Part[] {
  const glazing = between('y', 2.05, 2.6);
  const cab = painted(
    slab(
      [
        [2.7, 1.1],
        [2.7, 1.95],
        [2.4, 2.75],
        [1.1, 2.8],
        [1.1, 1.1],
      ],
      2.3,
      OLIVE,
    ),
    [GLASS, [...glazing, ...between('x', -1, 1), ...between('z', 2, 3)]],
    [
      GLASS,
      inProfile([
        [2.5, 2.05],
        [2.3, 2.6],
        [1.5, 2.6],
        [1.5, 2.05],
      ]),
    ],
    [LIVERY, between('y', 2.7, 3)],
  );
  const cover = painted(
    loft(
      [
        [0.9, 1.25, 1.6, 3.25, 1.9],
        [-4, 1.25, 1.6, 3.25, 1.9],
      ],
      CANVAS,
      { fullness: [5, 8], steps: 1 },
    ),
    ...[-0.3, -1.55, -2.8].map((z) => [OLIVE, between('z', z - 0.04, z + 0.04)] as const),
  );
  const shape = [
    ...cab,
    ...cover,
    ...slab(
      [
        [3.85, 1.1],
        [3.85, 1.75],
        [2.7, 1.95],
        [2.7, 1.1],
      ],
      1.5,
      OLIVE,
    ),
    ...box([0, 1.42, 3.86], [1.1, 0.5, 0.04], SHADOW),
    ...box([0, 0.95, 3.9], [2.4, 0.2, 0.2], DARK_OLIVE),
    ...box([0, 0.9, 0], [1.1, 0.35, 7.6], RUBBER),
    ...box([0, 1.58, -1.55], [2.56, 0.7, 4.96], DARK_OLIVE),
    ...paired(
      box([0.98, 1.28, 3.1], [0.52, 0.1, 1.4], DARK_OLIVE),
      ...[3, -1.3, -2.7].map((z) => wheel([1.02, 0.58, z], 0.58, 0.42, OLIVE)),
    ),
  ];
  return wholeAndDamaged(
    'truck',
    shape,
    [
      [0.3, 2.6, 0.9],
      [-0.4, -1, 1.2],
    ],
    [...between('y', 2.3, 9), ...between('z', -5, -0.3)],
  );
}
