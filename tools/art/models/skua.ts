// The heavy fighter: a canard delta with two engines and two canted fins.
import {
  canopy,
  elevator,
  LIVERY,
  nozzle,
  pylon,
  SHADOW,
  undercarriage,
  WHITE,
  wholeAndDamaged,
} from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, disc, inPlan, painted, stroke, underside } from '../kit/paintwork';
import { moved, type Paint, paired } from '../kit/shape';
import { lathe, loft, wing } from '../kit/solids';

const SAND: Paint = { name: 'sand', colour: '#c4b596' };
const CHARCOAL: Paint = { name: 'charcoal', colour: '#555a60' };
const BELLY: Paint = { name: 'belly', colour: '#b4b9bb' };
const RADOME: Paint = { name: 'radome', colour: '#383c41' };

/** Splinter camouflage, as outlines of [x, z]. */
// prettier-ignore
const SPLINTERS: [number, number][][] = [
  [[-1, 4.6], [1.6, 3], [1.4, 1.2], [-1.4, 2.9]],
  [[-2.6, 0.8], [0.6, -0.4], [-0.4, -2.4], [-4, -2.2]],
  [[1.2, -0.9], [3.6, -1.4], [4.4, -4.6], [1.9, -3.4]],
  [[-3.2, -3.9], [0.9, -3.6], [2.3, -7], [-1.4, -6]],
];

export function skua(): Part[] {
  const fuselage = painted(
    loft(
      [
        [9.2, 0.015, -0.16, -0.13],
        [8.5, 0.27, -0.33, 0.1],
        [7.3, 0.55, -0.47, 0.38],
        [5.8, 0.74, -0.52, 0.62, 0],
        [4, 0.88, -0.54, 0.8, 0.05],
        [2, 1.25, -0.56, 0.84, 0.08],
        [-0.5, 1.65, -0.56, 0.74, 0.08],
        [-3.5, 1.65, -0.5, 0.55, 0.05],
        [-6, 1.2, -0.3, 0.32, 0],
        [-7.9, 0.14, -0.05, 0.07],
      ],
      CHARCOAL,
      { sides: 24, fullness: [1.55, 1.7] },
    ),
    [RADOME, between('z', 7.2, 10)],
  );
  const spine = loft(
    [
      [3.4, 0.38, 0.3, 1.16, 0.65],
      [2, 0.38, 0.3, 1.05, 0.6],
      [-1, 0.32, 0.2, 0.86, 0.5],
      [-5, 0.18, 0.1, 0.5],
      [-6.6, 0.05, 0.1, 0.25],
    ],
    CHARCOAL,
    { sides: 16 },
  );
  const intake = moved(
    loft(
      [
        [3, 0.42, -0.92, -0.08],
        [1.6, 0.5, -0.98, 0.05],
        [-1.5, 0.54, -0.92, 0.1],
        [-4.5, 0.36, -0.55, 0],
      ],
      CHARCOAL,
      { sides: 16, mouth: SHADOW, fullness: [5, 4] },
    ),
    [0.98, 0, 0],
  );
  const nacelle = moved(
    loft(
      [
        [1, 0.25, -0.3, 0.45],
        [-1.5, 0.55, -0.6, 0.66],
        [-4.2, 0.64, -0.68, 0.66],
        [-6.6, 0.57, -0.59, 0.55],
      ],
      CHARCOAL,
      { sides: 16 },
    ),
    [0.72, 0, 0],
  );
  const mainplane = painted(
    wing(
      [
        [1.1, 0.08, 2.4, 8.5, 0.035],
        [2.1, 0.04, -0.1, 5.9, 0.04],
        [5.4, -0.12, -4.4, 1.2, 0.04],
      ],
      CHARCOAL,
    ),
    [RADOME, inPlan(stroke([1.9, -5.1], [4.8, -5.15], 0.04))],
    [LIVERY, between('x', 4.7, 6)],
    [WHITE, inPlan(disc([3.4, -3.9], 0.68, 4))],
    [LIVERY, inPlan(disc([3.4, -3.9], 0.5, 4))],
  );
  const fin = painted(
    wing(
      [
        [1.25, 0.2, -3.3, 3.2, 0.04],
        [2.2, 2.85, -5.9, 1.15, 0.04],
      ],
      CHARCOAL,
    ),
    [LIVERY, between('y', 1.7, 4)],
    [WHITE, between('y', 1.56, 1.7)],
  );
  const pod = moved(
    lathe(
      [
        [-3.5, 0.01],
        [-3.9, 0.11],
        [-5.6, 0.11],
        [-5.9, 0.03],
      ],
      RADOME,
      8,
    ),
    [5.42, -0.12, 0],
  );
  const airframe = painted(
    underside(
      [
        ...fuselage,
        ...spine,
        ...paired(
          intake,
          nacelle,
          mainplane,
          pod,
          pylon([2.5, 0, -2], 2, 0.36, BELLY),
          pylon([3.8, -0.06, -3.2], 1.5, 0.3, BELLY),
        ),
      ],
      CHARCOAL,
      BELLY,
    ),
    ...SPLINTERS.map((outline) => [SAND, inPlan(outline), CHARCOAL] as const),
  );
  const shape = [
    ...airframe,
    ...paired(fin, nozzle([0.72, -0.02, -6.6], 0.57, 1.15)),
    ...canopy(
      [
        [6.7, 0.03, 0.36, 0.48],
        [6.1, 0.3, 0.2, 0.86, 0.45],
        [5.3, 0.43, 0.2, 1.2, 0.55],
        [4.3, 0.44, 0.3, 1.28, 0.62],
        [3.3, 0.34, 0.3, 1.11, 0.65],
      ],
      [5.65, 3.75],
      CHARCOAL,
    ),
  ];
  const canard = painted(
    wing(
      [
        [0.7, 0.2, 4.5, 2.1, 0.045],
        [2.75, 0.42, 2.6, 0.6, 0.04],
      ],
      SAND,
    ),
    [LIVERY, between('x', 2.3, 3)],
  );
  return [
    ...wholeAndDamaged(
      'skua',
      shape,
      [
        [-2.7, -2.6, 0.7],
        [0.8, -3.4, 0.65],
      ],
      inPlan([
        [4, -7],
        [4.9, -2],
        [7, -2],
        [7, -7],
      ]),
    ),
    elevator(underside(paired(canard), SAND, BELLY), [0, 0.2, 3.4], -16),
    undercarriage(-2, 4.6, [1.5, -1.6], 0.42, -0.1),
  ];
}
