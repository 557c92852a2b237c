// The fleet's fighters, its bomber, its support ship and its sentry gun.
import { GLASS, LIVERY, SHADOW, STEEL, WHITE } from '../kit/fittings';
import { between, painted } from '../kit/paintwork';
import { moved, type Paint, paired, type Shape, turned } from '../kit/shape';
import { barrel, GUNMETAL, HAZARD, hull, plate, VISOR } from '../kit/shipwright';
import { box, lathe, upright } from '../kit/solids';

const PEARL: Paint = { name: 'pearl', colour: '#c9d0d8' };
const SLATE: Paint = { name: 'slate', colour: '#707c8b' };
const BRONZE: Paint = { name: 'bronze', colour: '#8c7560' };
const UMBER: Paint = { name: 'umber', colour: '#54463f' };
const NIGHT: Paint = { name: 'night', colour: '#3b404d' };
const DUSK: Paint = { name: 'dusk', colour: '#555c6e' };
const OLIVE: Paint = { name: 'olive', colour: '#8d9486' };
const ORANGE: Paint = { name: 'orange', colour: '#e2762f' };

/** A needle nose, and drooping wings that end in fins. */
// prettier-ignore
export function lancet(): Shape[] {
  const wing = painted(
    plate([[1, 1], [5.6, -4.4], [5.6, -6.4], [1, -5.8]], 0.36, PEARL),
    [LIVERY, between('x', 3.7, 4.9)],
  );
  const fin = plate([[-0.7, -4.2], [2.2, -6.4], [2.2, -7.6], [-0.7, -6.6]], 0.2, SLATE);
  return [
    painted(
      hull([[8, 0.12, -0.25, -0.1], [5, 0.6, -0.55, 0.3], [1.5, 1.05, -0.8, 0.75], [-3.5, 1.3, -0.8, 1.1], [-6.4, 0.7, -0.45, 0.6]], PEARL),
      [SLATE, between('z', 6.3, 9)],
      [LIVERY, [...between('x', -0.22, 0.22), ...between('z', 3.8, 6.3)]],
    ),
    hull([[4, 0.15, 0.2, 0.45], [2.4, 0.55, 0.2, 1.2], [0.8, 0.55, 0.2, 1.3], [-0.6, 0.4, 0.2, 1]], GLASS),
    paired(
      moved(hull([[0.8, 0.45, -0.45, 0.45], [-0.8, 0.8, -0.85, 0.85], [-6, 0.85, -0.85, 0.85]], SLATE), [1.5, 0, 0]),
      box([1.5, 0, 0.8], [0.6, 0.6, 0.1], SHADOW),
      turned([...wing, ...moved(turned(fin, 'Z', 84), [5.55, 0, 0])], 'Z', -12),
      barrel([2.7, -0.6, -2.6], 4.4, 0.11),
      plate([[0.4, 5.2], [1.8, 3.6], [1.8, 3.1], [0.4, 3.4]], 0.12, SLATE),
    ),
  ];
}

/** A humped body between two claws that reach forward. */
// prettier-ignore
export function mantis(): Shape[] {
  const claw = painted(
    hull([[7.5, 0.04, -0.35, -0.25], [4, 0.35, -0.7, 0.3], [0, 0.6, -0.8, 0.7], [-2.6, 0.15, -0.2, 0.3]], BRONZE, 0.8),
    [LIVERY, between('z', 2.6, 5.4)],
  );
  const fin = painted(plate([[0.6, -2.2], [3.6, -6.2], [3.6, -7.4], [0.6, -5.8]], 0.3, UMBER), [LIVERY, between('x', 2.5, 4)]);
  return [
    painted(
      hull([[4.4, 0.25, -0.5, -0.1], [2.4, 1, -0.9, 0.6], [-1.5, 1.7, -1.1, 1.45], [-4, 1.5, -1.1, 1.3], [-5.6, 1, -0.9, 0.9]], BRONZE, 0.7),
      [UMBER, between('z', -0.4, 0.3)],
      [UMBER, between('z', -4.2, -3.4)],
    ),
    hull([[3.7, 0.2, 0, 0.25], [2.3, 0.62, 0, 0.95], [0.6, 0.62, 0, 1.3]], VISOR, 0.7),
    paired(
      turned([...plate([[1, 0.2], [5, 1.6], [5, -1.6], [1, -4.6]], 0.6, UMBER), ...moved(turned(claw, 'Y', -9), [5, 0, 0])], 'Z', -13),
      moved(hull([[-0.6, 0.2, -0.3, 0.2], [-2, 0.6, -0.6, 0.6], [-4.4, 0.55, -0.55, 0.55]], BRONZE), [2.3, -0.3, 0]),
      turned(fin, 'Z', 52),
      barrel([0.8, -0.7, 1.6], 3.4, 0.11),
    ),
  ];
}

/** A dark arrowhead, all facets. */
// prettier-ignore
export function wraith(): Shape[] {
  return [
    hull([[7.5, 0.05, -0.05, 0.05], [2, 1.7, -0.55, 0.85], [-2.5, 2.1, -0.6, 1.05], [-5.2, 1.6, -0.45, 0.45]], NIGHT, 0.85),
    hull([[4.4, 0.1, 0.2, 0.5], [2.2, 0.6, 0.2, 1.15], [0.4, 0.3, 0.2, 1.05]], VISOR, 0.85),
    paired(
      painted(plate([[0.3, 6], [6, -4.6], [5.4, -7.2], [0.3, -3.6]], 0.6, DUSK), [LIVERY, between('x', 4.7, 5.2)]),
      moved(turned(plate([[0, -2], [2.2, -5.6], [2.2, -6.8], [0, -5]], 0.18, NIGHT), 'Z', 112), [2.3, 0.2, 0]),
    ),
  ];
}

/** A slab of a body between two engine pods, with its torpedoes slung in plain view. */
// prettier-ignore
export function maul(): Shape[] {
  const torpedo = lathe([[4, 0.1], [3.2, 0.6], [2.4, 0.62, WHITE], [-3.5, 0.62], [-4.2, 0.35]], HAZARD, 10);
  return [
    painted(
      hull([[11.5, 0.9, -0.9, 0], [8.5, 2, -1.6, 1.2], [3, 2.1, -1.6, 1.9], [-5, 2.7, -1.6, 2.3], [-10, 2.3, -0.8, 1.4]], OLIVE),
      [GUNMETAL, between('z', 10.2, 12)],
      [LIVERY, between('z', 1, 3)],
    ),
    hull([[10, 0.7, 0, 0.7], [8, 1.2, 0, 1.95], [5, 1.2, 0, 2.25], [3.6, 0.9, 0, 1.9]], GLASS),
    paired(
      painted(plate([[1.5, 2], [9, -3], [9, -6.5], [1.5, -8]], 0.9, OLIVE), [LIVERY, between('x', 7, 8.3)]),
      moved(painted(hull([[3, 0.9, -0.9, 0.9], [1, 1.55, -1.55, 1.55], [-8.2, 1.55, -1.55, 1.55]], SLATE), [GUNMETAL, between('z', 1.6, 4)], [OLIVE, between('z', -5, -1)]), [4.6, 0.4, 0]),
      moved(turned(painted(plate([[0, -3.5], [3, -7.4], [3, -9.2], [0, -8]], 0.35, OLIVE), [LIVERY, between('x', 2, 4)]), 'Z', 74), [4.6, 1.6, 0]),
      moved(torpedo, [2.3, -2, 0]),
      moved(torpedo, [7.2, -1, -3]),
      barrel([0.6, -1, 10], 2.6, 0.13),
    ),
  ];
}

/** A cab, a rack of tanks, and a boom under the belly. */
// prettier-ignore
export function tender(): Shape[] {
  const tank = lathe([[4.6, 0.5], [4, 1.4], [3, 1.5, ORANGE], [1.6, 1.5, WHITE], [-1.6, 1.5, ORANGE], [-3, 1.5, WHITE], [-4, 1.4], [-4.6, 0.5]], WHITE, 12);
  return [
    painted(
      hull([[12.5, 1.5, -0.8, 0.6], [10.5, 2.6, -1.6, 2.4], [6, 2.7, -1.6, 2.7], [4.8, 1.8, -1, 2]], WHITE),
      [GLASS, [...between('z', 10, 12.2), ...between('y', 0.9, 2)]],
      [LIVERY, between('z', 6.6, 8.2)],
    ),
    hull([[5, 1.2, -1.3, 2], [-6, 1.2, -1.3, 2]], GUNMETAL),
    painted(hull([[-5, 1.8, -1, 2.2], [-6.4, 3, -1.4, 3], [-11, 2.7, -1, 2.6], [-12.6, 1.4, 0, 1.8]], WHITE), [ORANGE, between('z', -9.4, -7.4)]),
    upright([0, -4.2, 1], [[0, 0.5], [1.3, 0.5, HAZARD], [1.3, 0.85], [2, 0.85, GUNMETAL], [3.2, 1.3]], STEEL, 10),
    paired(
      moved(tank, [2.7, 0.4, -0.2]),
      moved(painted(hull([[-4.8, 0.8, -0.8, 0.8], [-6, 1.45, -1.45, 1.45], [-9.4, 1.45, -1.45, 1.45]], SLATE), [LIVERY, between('z', -8.4, -6.8)]), [4.2, 1.2, 0]),
      box([0.9, 2.4, 2], [1.4, 1.1, 3], SLATE),
      box([0.9, 2.4, -2], [1.4, 1.1, 3], OLIVE),
    ),
  ];
}

/** Twin guns on a core, with three vanes. */
// prettier-ignore
export function picket(): Shape[] {
  const vane = painted(plate([[1, 0.6], [4.4, -1.4], [4.4, -3.4], [1, -1.8]], 0.3, SLATE), [LIVERY, between('x', 3, 5)]);
  return [
    painted(hull([[2, 0.8, -0.8, 0.8], [0.8, 1.6, -1.6, 1.6], [-1.6, 1.6, -1.6, 1.6], [-3, 0.7, -0.7, 0.7]], PEARL, 0.58), [VISOR, between('z', 1.8, 3)]),
    ...[90, 210, 330].map((angleDeg) => turned(vane, 'Z', angleDeg)),
    paired(barrel([1.5, 0, 0], 4.4, 0.2)),
  ];
}
