// The jet trainer: two seats in tandem, a straight wing and tip tanks.
import {
  canopy,
  elevator,
  LIVERY,
  nozzle,
  RUBBER,
  SHADOW,
  STEEL,
  undercarriage,
  WHITE,
  wholeAndDamaged,
} from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, disc, inPlan, inProfile, painted, stroke } from '../kit/paintwork';
import { moved, type Paint, paired } from '../kit/shape';
import { lathe, loft, wing } from '../kit/solids';

const ORANGE: Paint = { name: 'orange', colour: '#f07a22' };

export function tern(): Part[] {
  const fuselage = painted(
    loft(
      [
        [5.5, 0.02, -0.22, -0.18],
        [5.2, 0.17, -0.35, -0.03],
        [4.4, 0.37, -0.5, 0.22],
        [3.2, 0.51, -0.6, 0.44],
        [1.5, 0.58, -0.66, 0.6],
        [-0.3, 0.64, -0.66, 0.74],
        [-2, 0.56, -0.54, 0.7],
        [-3.8, 0.42, -0.28, 0.58],
        [-5, 0.32, -0.12, 0.52],
      ],
      WHITE,
      { sides: 24, fullness: [2.1, 2.4] },
    ),
    [
      ORANGE,
      inProfile([
        [6, 1],
        [4.6, 1],
        [3.7, -1],
        [6, -1],
      ]),
    ],
    [
      ORANGE,
      inProfile([
        [4.2, -0.08],
        [-5, 0.24],
        [-5, 0.12],
        [4.1, -0.26],
      ]),
    ],
    [LIVERY, between('z', -3.1, -2.5)],
    [
      RUBBER,
      [
        ...inPlan([
          [0.08, 5],
          [0.3, 3.4],
          [-0.3, 3.4],
          [-0.08, 5],
        ]),
        ...between('y', -0.05, 1),
      ],
    ],
  );
  const spine = loft(
    [
      [0.4, 0.35, 0.3, 1.06, 0.6],
      [-0.8, 0.3, 0.3, 0.94, 0.58],
      [-3.4, 0.1, 0.3, 0.68],
    ],
    WHITE,
    { sides: 16 },
  );
  const intake = moved(
    loft(
      [
        [0.9, 0.23, -0.08, 0.54],
        [0.2, 0.31, -0.16, 0.6],
        [-1.2, 0.26, -0.14, 0.55],
        [-2.5, 0.02, 0.1, 0.3],
      ],
      WHITE,
      { sides: 14, mouth: SHADOW },
    ),
    [0.6, 0, 0],
  );
  const mainplane = painted(
    wing(
      [
        [0.2, -0.45, 1.05, 2.7, 0.12],
        [4.55, -0.22, 0.45, 1.4, 0.1],
      ],
      WHITE,
    ),
    [
      ORANGE,
      inPlan([
        [3.5, 2],
        [5, 2],
        [5, -2],
        [3.1, -2],
      ]),
    ],
    [STEEL, inPlan(stroke([0.7, -1.05], [4.3, -0.66], 0.03))],
    [LIVERY, inPlan(disc([2.4, -0.1], 0.48))],
  );
  const tank = moved(
    lathe(
      [
        [1.25, 0.02],
        [1.1, 0.12],
        [0.75, 0.21],
        [0.3, 0.24],
        [-0.5, 0.22],
        [-1.1, 0.13],
        [-1.45, 0.02],
      ],
      LIVERY,
      12,
    ),
    [4.58, -0.22, 0],
  );
  const fin = painted(
    wing(
      [
        [0, 0.5, -1.9, 3, 0.04],
        [0, 0.95, -2.95, 2, 0.07],
        [0, 2.6, -4.35, 0.95, 0.07],
      ],
      WHITE,
    ),
    [ORANGE, between('y', 1.4, 1.7)],
    [LIVERY, between('y', 1.8, 3)],
  );
  const shape = [
    ...fuselage,
    ...spine,
    ...fin,
    ...paired(painted(intake, [ORANGE, between('z', 0.65, 1), WHITE]), mainplane, tank),
    ...canopy(
      [
        [3.85, 0.03, 0.25, 0.35],
        [3.3, 0.3, 0.1, 0.7, 0.34],
        [2.5, 0.41, 0.1, 1, 0.42],
        [1.3, 0.42, 0.2, 1.14, 0.52],
        [0.3, 0.31, 0.3, 1.01, 0.6],
      ],
      [2.9, 1.65],
      WHITE,
    ),
    ...nozzle([0, 0.2, -5], 0.32, 0.45),
  ];
  const tail = painted(
    wing(
      [
        [0, 0.62, -3.8, 1.45, 0.07],
        [2.15, 0.66, -4.45, 0.75, 0.06],
      ],
      WHITE,
    ),
    [ORANGE, between('x', 1.55, 3)],
  );
  return [
    ...wholeAndDamaged(
      'tern',
      shape,
      [
        [1.6, 0, 0.45],
        [-0.3, -1.6, 0.45],
      ],
      between('x', -6, -4.2),
    ),
    elevator(paired(tail), [0, 0.62, -4.5], 10),
    undercarriage(-1.45, 3.6, [1.2, -0.5], 0.29, -0.35),
  ];
}
