// The light fighter: one engine, a chin intake, strakes into a cropped swept wing, and one fin.
import {
  canopy,
  elevator,
  LIVERY,
  nozzle,
  pylon,
  SHADOW,
  STEEL,
  undercarriage,
  WHITE,
  wholeAndDamaged,
} from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, disc, inPlan, inProfile, painted, stroke, underside } from '../kit/paintwork';
import { moved, type Paint, paired } from '../kit/shape';
import { lathe, loft, wing } from '../kit/solids';

const GREY: Paint = { name: 'grey', colour: '#a3b1bd' };
const SLATE: Paint = { name: 'slate', colour: '#6f8396' };
const BELLY: Paint = { name: 'belly', colour: '#ccd4da' };
const RADOME: Paint = { name: 'radome', colour: '#59626b' };

export function shrike(): Part[] {
  const fuselage = painted(
    loft(
      [
        [7.3, 0.015, -0.15, -0.12],
        [6.8, 0.18, -0.28, 0.05],
        [5.9, 0.38, -0.39, 0.27],
        [4.7, 0.54, -0.42, 0.48],
        [3.3, 0.64, -0.42, 0.62, 0.05],
        [1.7, 0.8, -0.48, 0.7, 0.05],
        [0, 0.98, -0.66, 0.7, 0.02],
        [-2, 0.98, -0.74, 0.67, 0],
        [-4, 0.78, -0.68, 0.64, 0],
        [-5.5, 0.6, -0.59, 0.59],
      ],
      GREY,
      { sides: 24 },
    ),
    [RADOME, between('z', 5.6, 8)],
  );
  const spine = loft(
    [
      [2.1, 0.35, 0.3, 1.01, 0.55],
      [0.8, 0.33, 0.3, 0.9, 0.55],
      [-2, 0.25, 0.3, 0.8, 0.55],
      [-5.5, 0.15, 0.4, 0.8],
      [-6.1, 0.08, 0.58, 0.74],
    ],
    GREY,
    { sides: 16 },
  );
  const intake = loft(
    [
      [3.3, 0.56, -1.05, -0.47, -0.66],
      [2.2, 0.62, -1.1, -0.3, -0.62],
      [0, 0.66, -1.02, 0, -0.5],
      [-3.2, 0.5, -0.7, 0, -0.3],
    ],
    BELLY,
    { mouth: SHADOW, fullness: [3.2, 2.3] },
  );
  const mainplane = painted(
    wing(
      [
        [0.6, 0, 1.15, 4.75, 0.05],
        [4.6, -0.04, -2.2, 1.2, 0.045],
      ],
      GREY,
    ),
    [RADOME, inPlan(stroke([1.2, -2.85], [3.9, -3.03], 0.035))],
    [RADOME, inPlan(stroke([1.5, -0.1], [4.6, -2.45], 0.03))],
    [LIVERY, between('x', 4.05, 5)],
    [WHITE, inPlan(disc([2.85, -1.95], 0.5))],
    [LIVERY, inPlan(disc([2.85, -1.95], 0.38))],
  );
  const strake = wing(
    [
      [0.3, 0.04, 5, 6.5, 0.022],
      [0.85, 0.03, 3.1, 4.6, 0.02],
      [1.2, 0.02, 1.7, 3.2, 0.016],
      [1.55, 0, 0.36, 1.6, 0.02],
    ],
    GREY,
  );
  const boom = moved(
    loft(
      [
        [-2, 0.22, -0.12, 0.14],
        [-4.5, 0.3, -0.14, 0.14],
        [-6.3, 0.24, -0.04, 0.04],
      ],
      GREY,
      { sides: 8, fullness: [4, 4] },
    ),
    [0.84, 0, 0],
  );
  const rail = moved(
    lathe(
      [
        [-1, 0.01],
        [-1.3, 0.06],
        [-3.6, 0.06],
        [-3.7, 0.03],
      ],
      WHITE,
      6,
    ),
    [4.64, -0.04, 0],
  );
  const keel = wing(
    [
      [0.5, -0.5, -2.9, 1.5, 0.04],
      [0.72, -1.15, -3.4, 0.95, 0.04],
    ],
    BELLY,
  );
  const fin = painted(
    wing(
      [
        [0, 0.6, -1.3, 4.3, 0.035],
        [0, 1.15, -3.05, 2.55, 0.05],
        [0, 3.4, -5.45, 1.1, 0.045],
      ],
      GREY,
    ),
    [LIVERY, between('y', 2.2, 4)],
    [WHITE, between('y', 2.06, 2.2)],
    [RADOME, inProfile(stroke([-5.05, 1.2], [-5.5, 2.06], 0.03))],
  );
  const airframe = painted(
    underside(
      [
        ...fuselage,
        ...spine,
        ...intake,
        ...paired(
          mainplane,
          strake,
          boom,
          rail,
          keel,
          pylon([1.9, -0.05, -0.9], 1.7, 0.3, BELLY),
          pylon([3.1, -0.05, -1.6], 1.3, 0.27, BELLY),
        ),
      ],
      GREY,
      BELLY,
    ),
    [
      SLATE,
      inPlan([
        [0, 1.9],
        [1.3, 0.3],
        [2.3, -2.4],
        [1.2, -4.4],
        [-1.2, -4.4],
        [-2.3, -2.4],
        [-1.3, 0.3],
      ]),
      GREY,
    ],
    [
      RADOME,
      [
        ...inPlan([
          [0.14, 5.6],
          [0.3, 4.5],
          [-0.3, 4.5],
          [-0.14, 5.6],
        ]),
        ...between('y', 0, 1),
      ],
    ],
  );
  const shape = [
    ...airframe,
    ...fin,
    ...canopy(
      [
        [5.05, 0.03, 0.34, 0.44],
        [4.55, 0.27, 0.2, 0.76, 0.42],
        [3.8, 0.4, 0.2, 1.08, 0.52],
        [2.9, 0.41, 0.3, 1.14, 0.58],
        [2, 0.3, 0.3, 0.95, 0.58],
      ],
      [2.62],
      GREY,
    ),
    ...nozzle([0, 0, -5.5], 0.59, 1.15),
    ...moved(
      lathe(
        [
          [7.75, 0.006],
          [7.2, 0.025],
        ],
        STEEL,
        5,
      ),
      [0, -0.135, 0],
    ),
  ];
  const tail = painted(
    wing(
      [
        [1.05, 0, -4.2, 2.2, 0.04],
        [2.85, -0.28, -5.75, 0.85, 0.035],
      ],
      GREY,
    ),
    [SLATE, between('x', 2.4, 3)],
  );
  return [
    ...wholeAndDamaged(
      'shrike',
      shape,
      [
        [2.2, -1.4, 0.55],
        [-0.5, -2.6, 0.6],
      ],
      inPlan([
        [-3.4, -4],
        [-4.2, 0],
        [-6, 0],
        [-6, -4],
      ]),
    ),
    elevator(underside(paired(tail), GREY, BELLY), [0, 0, -5.4], 18),
    undercarriage(-1.85, 2.2, [0.95, -1.2], 0.34, -0.2),
  ];
}
