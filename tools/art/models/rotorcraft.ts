// A helicopter and a quadcopter. Each rotor is a part of its own, which the `rotor_spin` channel turns.
import { GLASS, LIVERY, RUBBER, STEEL, wholeAndDamaged } from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, painted } from '../kit/paintwork';
import { moved, type Paint, paired, type Point, type Shape, turned } from '../kit/shape';
import { box, lathe, loft, slab, upright } from '../kit/solids';

const DRAB: Paint = { name: 'drab', colour: '#6f7a68', roughness: 0.75 };
const CARBON: Paint = { name: 'carbon', colour: '#4a4f57', roughness: 0.5 };

/** About Y, or about X for a tail rotor. */
function rotor(name: string, pivot: Point, radius: number, blades: number, axis: 'X' | 'Y'): Part {
  const blade = box([0, 0, radius / 2], [0.03 + 0.06 * radius, 0.01 + 0.006 * radius, radius], RUBBER);
  const disc = Array.from({ length: blades }, (_, at) => turned(blade, 'Y', (360 * at) / blades)).flat();
  const keys = [0, 1, 2, 3, 4].map((quarter) => {
    const [sine, cosine] = [Math.sin((quarter * Math.PI) / 4), Math.cos((quarter * Math.PI) / 4)];
    return axis === 'Y' ? [0, sine, 0, cosine] : [sine, 0, 0, cosine];
  });
  const shape = moved(axis === 'Y' ? disc : turned(disc, 'Z', 90), pivot);
  return { name, shape, motion: { channel: 'rotor_spin', pivot, path: 'rotation', keys } };
}

/** It stands on y = 0, which is where the ground holds a craft. */
export function kestrel(): Part[] {
  const body = painted(
    loft(
      [
        [4.3, 0.05, 1, 1.15],
        [3.8, 0.45, 0.7, 1.55],
        [2.6, 0.62, 0.5, 2.15],
        [1, 0.72, 0.45, 2.5],
        [-1, 0.72, 0.55, 2.5],
        [-2.4, 0.36, 1.2, 2.05],
        [-6.9, 0.13, 1.65, 1.95],
      ],
      DRAB,
    ),
    [GLASS, [...between('z', 1.2, 3.7), ...between('y', 1.55, 3)]],
    [LIVERY, between('z', -4.6, -3.6)],
  );
  const fin = slab(
    [
      [-6.1, 1.8],
      [-6.9, 3.3],
      [-7.4, 3.3],
      [-7, 1.3],
    ],
    0.1,
    LIVERY,
  );
  const side = [
    ...box([0.95, 0.05, 0.7], [0.1, 0.1, 3.8], STEEL),
    ...[1.8, -0.4].flatMap((z) =>
      moved(turned(box([0, 0, 0], [0.08, 0.8, 0.1], STEEL), 'Z', 32), [0.75, 0.4, z]),
    ),
    ...box([1.3, 1.3, 0], [1.4, 0.1, 0.8], DRAB),
    ...[1.3, 1.8].flatMap((x) =>
      moved(
        lathe(
          [
            [0.9, 0.02],
            [0.7, 0.11],
            [-0.7, 0.11],
          ],
          CARBON,
          8,
        ),
        [x, 1.1, 0],
      ),
    ),
    ...moved(
      lathe(
        [
          [0.7, 0.2],
          [0.4, 0.3],
          [-1.2, 0.3, RUBBER],
          [-1.6, 0.2],
        ],
        DRAB,
        10,
      ),
      [0.62, 2.25, -0.3],
    ),
    ...box([0.6, 1.8, -5.6], [1.1, 0.05, 0.5], DRAB),
  ];
  const mast = upright(
    [0, 2.4, 0],
    [
      [0, 0.35],
      [0.3, 0.12],
      [0.6, 0.12],
      [0.65, 0.3],
      [0.8, 0.2],
    ],
    STEEL,
    8,
  );
  return [
    ...wholeAndDamaged('kestrel', [...body, ...fin, ...paired(side), ...mast], [[0.3, -1, 0.5]]),
    rotor('main_rotor', [0, 3.1, 0], 6, 4, 'Y'),
    rotor('tail_rotor', [0.18, 2.7, -6.9], 1, 3, 'X'),
  ];
}

export function gnat(): Part[] {
  const corners = [45, 135, 225, 315];
  const arm: Shape = [
    ...box([0, 0.2, 0.3], [0.04, 0.035, 0.55], CARBON),
    ...upright(
      [0, 0.16, 0.55],
      [
        [0, 0.045],
        [0.1, 0.045],
      ],
      STEEL,
      8,
    ),
    ...box([0, 0.08, 0.5], [0.02, 0.16, 0.02], CARBON),
  ];
  const body = loft(
    [
      [0.3, 0.03, 0.16, 0.2],
      [0.18, 0.12, 0.1, 0.28],
      [-0.18, 0.12, 0.1, 0.28],
      [-0.26, 0.05, 0.15, 0.23],
    ],
    LIVERY,
  );
  return [
    { name: 'gnat', shape: [...body, ...corners.flatMap((angleDeg) => turned(arm, 'Y', angleDeg))] },
    ...corners.map((angleDeg, at) => {
      const angle = (angleDeg * Math.PI) / 180;
      return rotor(`rotor_${at}`, [0.55 * Math.sin(angle), 0.27, 0.55 * Math.cos(angle)], 0.3, 2, 'Y');
    }),
  ];
}
