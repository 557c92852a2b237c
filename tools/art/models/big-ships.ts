// The fleet's freighter, capital ship and carrier.
import { GLASS, LIVERY, STEEL } from '../kit/fittings';
import { between, painted } from '../kit/paintwork';
import { moved, type Paint, paired, type Point, type Shape } from '../kit/shape';
import { GUNMETAL, HAZARD, hull, panelled, plate, WINDOW, windows } from '../kit/shipwright';
import { box, upright } from '../kit/solids';

const ARMOUR: Paint = { name: 'armour', colour: '#99a2ad' };
const DARK_ARMOUR: Paint = { name: 'dark_armour', colour: '#606a77' };
const PANELS: readonly Paint[] = [
  { name: 'pale_panel', colour: '#aeb5be' },
  { name: 'dull_panel', colour: '#848e9a' },
];
const CARGO: readonly Paint[] = [
  { name: 'rust', colour: '#a8593a' },
  { name: 'teal', colour: '#4c8585' },
  { name: 'ochre', colour: '#c7a04d' },
  { name: 'chalk', colour: '#c9c8c0' },
  { name: 'moss', colour: '#6c7d58' },
];

function mast(base: Point, height: number): Shape {
  // prettier-ignore
  return upright(base, [[0, height / 22], [height, height / 90]], STEEL, 5);
}

/** A cab and an engine block, with containers racked along the spine between them. */
// prettier-ignore
export function drover(): Shape[] {
  const containers = [22, 6, -10, -26].flatMap((z, row) =>
    [[-6.2, -5.4], [6.2, -5.4], [-6.2, 5.4], [6.2, 5.4]].flatMap(([x, y], place) => {
      const paint = CARGO[(3 * row + 2 * place + (row >> 1)) % CARGO.length];
      const ribs = [-4, 4].map((at) => [GUNMETAL, between('z', at - 0.3, at + 0.3)] as const);
      return moved(painted(hull([[7, 5, -4.6, 4.6], [-7, 5, -4.6, 4.6]], paint, 0.14), ...ribs), [x, y, z]);
    }),
  );
  return [
    containers,
    hull([[34, 3, -4, 4], [-36, 3, -4, 4]], GUNMETAL),
    box([0, 7, 6], [1.8, 8, 6], GUNMETAL),
    painted(
      hull([[55, 4, -4, 1], [48, 8.5, -8, 7], [36, 9.5, -8.5, 9.4], [31, 6, -5, 6]], ARMOUR),
      [GLASS, [...between('z', 47, 54), ...between('y', 2.6, 5.2)]],
      [LIVERY, between('z', 40, 44)],
    ),
    painted(hull([[-34, 7, -5, 5], [-38, 13, -8, 8], [-47, 13, -7, 7]], DARK_ARMOUR), [LIVERY, between('z', -44, -41)]),
    paired(plate([[12, -37], [22, -43], [22, -51], [12, -47]], 1, ARMOUR)),
    windows(9.2, 0, 34, 46, 2.4),
  ];
}

/** A long wedge with an armoured belt, a stepped bridge and three great engines. */
// prettier-ignore
export function bastion(): Shape[] {
  const body = hull(
    [[160, 5, -5, 2], [128, 15, -12, 9], [70, 25, -17, 16], [20, 29, -22, 22], [-50, 31, -25, 25], [-112, 29, -23, 22], [-134, 18, -16, 16]],
    ARMOUR,
  );
  const sponson = hull([[-40, 3, -5, 3], [-66, 12, -12, 10], [-122, 12, -13, 10], [-132, 9, -11, 7]], DARK_ARMOUR);
  const bridge = [
    ...hull([[-22, 8, 18, 27], [-34, 14, 18, 35], [-84, 14, 18, 35], [-104, 9, 18, 25]], DARK_ARMOUR, 0.3),
    ...painted(
      hull([[-42, 9, 38, 42], [-47, 17, 35, 46], [-66, 17, 35, 46], [-74, 9, 35, 42]], ARMOUR, 0.35),
      [WINDOW, [...between('y', 40.4, 41.6), ...between('z', -58, -40)]],
    ),
  ];
  return [
    panelled(
      painted(body, [LIVERY, between('z', 100, 110)], [LIVERY, between('z', 94, 97)], [GUNMETAL, between('y', -3.5, 0.5)]),
      ARMOUR, PANELS, [30, 24, 150], 9,
    ),
    bridge,
    mast([0, 45, -62], 26),
    mast([6, 45, -68], 15),
    hull([[-46, 2, -27, -22], [-62, 4, -42, -22], [-80, 4, -42, -22], [-86, 2, -27, -22]], DARK_ARMOUR),
    paired(
      moved(painted(sponson, [LIVERY, between('z', -88, -76)]), [27, 0, 0]),
      moved(hull([[78, 1, -6, -3], [60, 4, -11, 4], [-30, 4, -12, 6], [-38, 1, -8, 2]], DARK_ARMOUR), [27, -2, 0]),
      moved(plate([[34, -84], [56, -118], [56, -142], [34, -126]], 3, ARMOUR), [0, -2, 0]),
    ),
    windows(29.6, 8, -40, 20),
    windows(14.1, 29, -82, -34),
    windows(39.1, 0, -120, -92),
  ];
}

/** Two decks between two side hulls, open at both ends, with an island to starboard. */
// prettier-ignore
export function haven(): Shape[] {
  const deck = (sign: number): Shape => {
    const ribs = [[206, 20, 21], [160, 27, 26], [40, 32, 31], [-150, 32, 30], [-196, 25, 24]];
    const plates = hull(ribs.map(([z, width, rise]) => (sign > 0 ? [z, width, 16, rise] : [z, width, -rise, -16])), ARMOUR, 0.22);
    return panelled(
      painted(plates, [HAZARD, between('z', 201, 210)], [HAZARD, between('z', -200, -191)], [LIVERY, between('z', 168, 186)], [GUNMETAL, [...between('x', -7, 7), ...between('z', -135, 135)]]),
      ARMOUR, PANELS, [32, 30, 190], 12,
    );
  };
  const flank = hull([[204, 4, -18, 18], [150, 9, -21, 21], [40, 13, -24, 24], [-150, 13, -24, 24], [-194, 6, -19, 19]], DARK_ARMOUR, 0.3);
  const pod = hull([[-70, 4, -8, 8], [-104, 13, -24, 24], [-176, 13, -25, 25]], ARMOUR);
  const island = painted(
    hull([[-14, 4, 28, 40], [-30, 9, 28, 56], [-66, 9, 28, 56], [-92, 5, 28, 38]], ARMOUR, 0.25),
    [WINDOW, [...between('y', 49, 50.6), ...between('z', -52, -10)]],
    [LIVERY, between('y', 39, 44)],
  );
  const lamps = Array.from({ length: 9 }, (_, lamp) => 120 + 9 * lamp).flatMap((z) =>
    [z, -z + 6].map((at) => box([10, -15.8, at], [1.2, 0.6, 4], WINDOW)),
  );
  return [
    deck(1),
    deck(-1),
    box([0, 0, 0], [36, 34, 220], GUNMETAL),
    moved(island, [-22, 0, 0]),
    mast([-22, 55, -48], 30),
    paired(
      flank.map((face) => ({ ...face, corners: face.corners.map(widened) })),
      moved(panelled(painted(pod, [LIVERY, between('z', -140, -122)]), ARMOUR, PANELS, [13, 24, 180], 14), [46, 0, 0]),
      ...lamps,
    ),
    windows(42.1, 8, -66, 38),
    windows(42.1, -6, -66, 38),
  ];
}

/** Moves a side hull outboard, with its inner wall flat against the bays. */
function widened({ position, normal }: Shape[number]['corners'][number]): Shape[number]['corners'][number] {
  return { normal, position: position.clone().setX(position.x < 0 ? 16 : 16 + 2 * position.x) };
}
