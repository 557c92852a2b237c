// The bomber: a high swept wing, four podded engines and a turret in the tail.
import {
  BURNT_STEEL,
  elevator,
  GLASS,
  LIVERY,
  SHADOW,
  STEEL,
  undercarriage,
  WHITE,
  wholeAndDamaged,
} from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, disc, inPlan, inProfile, painted, stroke, underside } from '../kit/paintwork';
import { moved, type Paint, paired, type Point, type Shape } from '../kit/shape';
import { lathe, loft, wing } from '../kit/solids';

const GREY: Paint = { name: 'grey', colour: '#7d8785' };
const GREEN: Paint = { name: 'green', colour: '#4f6054' };
const BELLY: Paint = { name: 'belly', colour: '#b3bbbd' };
const RADOME: Paint = { name: 'radome', colour: '#34393c' };

/** Bands of camouflage, as outlines of [x, z]. */
// prettier-ignore
const BANDS: [number, number][][] = [
  [[-3, 11], [3, 8.5], [3, 5], [-3, 8]],
  [[-6.5, 4], [-2, 4], [3.5, -4], [0, -5.5]],
  [[4.5, 4], [8.5, 2], [10, -6], [7, -5]],
  [[-12, 0], [-9, 1], [-8, -6], [-12.5, -7]],
  [[-3, -8], [3, -9.5], [3, -13], [-3, -11]],
];

function engine([x, y, z]: Point): Shape {
  const pod = lathe(
    [
      [2.05, 0.02],
      [1.6, 0.22, SHADOW],
      [1.6, 0.58],
      [2.1, 0.6, STEEL],
      [2.05, 0.68],
      [1.8, 0.75, GREY],
      [0.8, 0.82],
      [-0.6, 0.76],
      [-1.6, 0.58, BURNT_STEEL],
      [-2.2, 0.44, SHADOW],
      [-1.8, 0.36],
    ],
    STEEL,
    14,
  );
  const strut = wing(
    [
      [0, 0.6, 1.2, 3, 0.07],
      [0, 1.45, -1.3, 3, 0.07],
    ],
    GREY,
  );
  return moved([...pod, ...strut], [x, y, z]);
}

export function albatross(): Part[] {
  const windscreen = inProfile([
    [14.9, 0.42],
    [13.7, 1.02],
    [12.3, 1.08],
    [12.3, 0.6],
  ]);
  const fuselage = painted(
    loft(
      [
        [16.4, 0.03, -0.43, -0.37],
        [16, 0.42, -0.75, -0.05],
        [14.9, 0.9, -1.12, 0.42],
        [13.4, 1.24, -1.36, 1.16],
        [11, 1.44, -1.5, 1.5],
        [5, 1.52, -1.56, 1.6],
        [-2, 1.52, -1.56, 1.6],
        [-8, 1.25, -1.1, 1.5],
        [-12.5, 0.86, -0.42, 1.32],
        [-15, 0.62, -0.1, 1.12],
      ],
      GREY,
      { sides: 24, fullness: [2.2, 2.4] },
    ),
    [RADOME, between('z', 15.2, 17)],
    [GLASS, windscreen],
    [GREY, between('x', -0.04, 0.04), GLASS],
    [GREY, between('z', 13.55, 13.67), GLASS],
    [GREY, between('z', 12.9, 13), GLASS],
    [
      GLASS,
      inProfile([
        [-13.9, 0.75],
        [-13.9, 1.1],
        [-14.8, 1],
        [-14.8, 0.7],
      ]),
    ],
    [LIVERY, between('z', -7.6, -6.4)],
  );
  const mainplane = painted(
    wing(
      [
        [0, 1.25, 6.2, 8.6, 0.1],
        [5.5, 1.15, 2.4, 5.7, 0.1],
        [17.6, 0.7, -5.3, 2.1, 0.08],
        [18, 0.68, -6.2, 1.3, 0.05],
      ],
      GREY,
    ),
    [RADOME, inPlan(stroke([5.6, -2.3], [16, -6.2], 0.07))],
    [LIVERY, between('x', 16.1, 19)],
    [WHITE, inPlan(disc([13.4, -3.95], 0.95))],
    [LIVERY, inPlan(disc([13.4, -3.95], 0.72))],
  );
  const fin = painted(
    wing(
      [
        [0, 1, -5, 9, 0.035],
        [0, 2.1, -8.7, 5.3, 0.07],
        [0, 7.4, -13.4, 2.2, 0.07],
      ],
      GREEN,
    ),
    [LIVERY, between('y', 5, 8)],
    [WHITE, between('y', 4.7, 5)],
  );
  const mount: Point = [0, 0.5, -15.5];
  // prettier-ignore
  const cupola = lathe([[0.5, 0.6], [0.1, 0.62, GLASS], [-0.25, 0.52, RADOME], [-0.5, 0.32], [-0.6, 0.05]], RADOME, 14);
  // prettier-ignore
  const barrels = paired(moved(lathe([[-0.3, 0.07], [-1.7, 0.045]], BURNT_STEEL, 6), [0.17, -0.05, 0]));
  const airframe = painted(
    underside(
      [...fuselage, ...paired(mainplane, engine([5.3, -0.3, 3.6]), engine([9.8, -0.45, 0.8]))],
      GREY,
      BELLY,
    ),
    ...BANDS.map((outline) => [GREEN, inPlan(outline), GREY] as const),
  );
  const tail = painted(
    wing(
      [
        [0, 1, -10.2, 4, 0.07],
        [6.2, 1.5, -14.2, 1.4, 0.06],
      ],
      GREY,
    ),
    [GREEN, between('x', 3.4, 7)],
  );
  return [
    ...wholeAndDamaged(
      'albatross',
      [...airframe, ...fin],
      [
        [5.3, 1, 1.3],
        [-9.8, -1.6, 1.1],
        [0.6, -4.5, 1],
      ],
      inPlan([
        [-15, -9],
        [-16.5, -2],
        [-20, -2],
        [-20, -9],
      ]),
    ),
    { name: 'turret_0', shape: moved(cupola, mount) },
    { name: 'barrels_0', shape: moved(barrels, mount) },
    elevator(underside(paired(tail), GREY, BELLY), [0, 1, -12.4], 6),
    undercarriage(-2.9, 11, [1.3, -1.5], 0.62, -0.7),
  ];
}
