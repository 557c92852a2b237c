// Sheds and fuel tanks on a concrete apron of 25 by 40 m.
import { LIVERY, SHADOW, STEEL, WHITE, wholeAndDamaged } from '../kit/fittings';
import type { Part } from '../kit/glb';
import { between, painted } from '../kit/paintwork';
import { moved, type Paint, type Shape } from '../kit/shape';
import { box, lathe, loft, upright } from '../kit/solids';

const CONCRETE: Paint = { name: 'concrete', colour: '#96948b', roughness: 1 };
const SHEETING: Paint = { name: 'sheeting', colour: '#6d7566', roughness: 0.8 };
const RIB: Paint = { name: 'rib', colour: '#555c50', roughness: 0.8 };
const TIMBER: Paint = { name: 'timber', colour: '#97794e', roughness: 1 };

function shed(): Shape {
  const vault = loft(
    [
      [7.5, 5, -0.1, 5.2, 0],
      [-7.5, 5, -0.1, 5.2, 0],
    ],
    SHEETING,
    { fullness: [2.3, 2], sides: 24, steps: 1 },
  );
  return painted(
    vault,
    ...[-5, -2.5, 0, 2.5, 5].map((z) => [RIB, between('z', z - 0.15, z + 0.15)] as const),
    [SHADOW, [...between('x', -2, 2), ...between('y', -1, 3.4), ...between('z', 7, 8)]],
  );
}

function tank(z: number): Shape {
  return [
    ...upright(
      [6.5, 0, z],
      [
        [0, 4.4],
        [4.4, 4.4, LIVERY],
        [5.6, 4.4, WHITE],
        [6.6, 4.4],
        [7.4, 0.5, STEEL],
        [7.8, 0.5],
      ],
      WHITE,
      24,
    ),
    ...box([2.05, 3.4, z], [0.15, 6.8, 0.7], STEEL),
  ];
}

export function depot(): Part[] {
  const shape = [
    // It reaches below the ground, so that it does not hover on a slope.
    ...box([0, -0.9, 0], [25, 2, 40], CONCRETE),
    ...[-11, 7].flatMap((z) => moved(shed(), [-6.5, 0.1, z])),
    ...[-13.5, -3, 7.5].flatMap(tank),
    ...moved(
      lathe(
        [
          [14, 0.25],
          [-15, 0.25],
        ],
        STEEL,
        6,
      ),
      [1, 0.6, 0],
    ),
    ...box([7, 1.6, 16.5], [7, 3, 4], SHEETING),
    ...box([7, 3.2, 16.5], [7.6, 0.25, 4.6], RIB),
    ...[-10.5, -8.6, -2.5].flatMap((x, at) => box([x, 0.8, 17.5 + (at % 2)], [1.5, 1.4, 1.5], TIMBER)),
  ];
  const collapsed = [...between('y', 2.5, 20), ...between('z', -8, 2), ...between('x', 1.5, 12)];
  return wholeAndDamaged(
    'depot',
    shape,
    [
      [6.5, -3, 6],
      [-6, 8, 4],
    ],
    collapsed,
  );
}
