// Paints and pieces that several models share.
import type { Part } from './glb';
import { between, disc, inPlan, painted, type Region } from './paintwork';
import { moved, type Paint, paired, type Point, type Shape, turned } from './shape';
import { box, lathe, loft, type Section, upright, wing } from './solids';

export const LIVERY: Paint = { name: 'livery', colour: '#d9dde2' };
export const GLASS: Paint = { name: 'glass', colour: '#1d3247', metallic: 0.7, roughness: 0.1 };
export const SHADOW: Paint = { name: 'shadow', colour: '#131518', roughness: 1 };
export const STEEL: Paint = { name: 'steel', colour: '#8b8a88', metallic: 0.8, roughness: 0.4 };
export const BURNT_STEEL: Paint = { name: 'burnt_steel', colour: '#514a46', metallic: 0.8, roughness: 0.5 };
export const RUBBER: Paint = { name: 'rubber', colour: '#25272a', roughness: 0.9 };
export const WHITE: Paint = { name: 'white', colour: '#eceeef' };
const SOOT: Paint = { name: 'soot', colour: '#2a2725', roughness: 1 };

/** A jet pipe that starts at a point and opens astern. */
export function nozzle(at: Point, radius: number, length: number): Shape {
  const pipe = lathe(
    [
      [0, radius],
      [-0.35 * length, radius * 0.98, BURNT_STEEL],
      [-length, radius * 0.76],
      [-length, radius * 0.7, SHADOW],
      [-0.5 * length, radius * 0.6],
    ],
    STEEL,
    16,
  );
  return moved(pipe, at);
}

/** A glass bubble, with a frame across it at each of `bows`. */
export function canopy(sections: readonly Section[], bows: readonly number[], frame: Paint): Shape {
  const bubble = loft(sections, GLASS, { sides: 16, steps: 3 });
  return painted(bubble, ...bows.map((z) => [frame, between('z', z - 0.045, z + 0.045)] as const));
}

/** A blade that hangs from a point under a wing. */
export function pylon([x, y, z]: Point, length: number, drop: number, paint: Paint): Shape {
  return wing(
    [
      [x, y, z, length, 0.06],
      [x, y - drop, z + 0.1 * length, length, 0.06],
    ],
    paint,
  );
}

/** A wheel whose axle lies along X. */
export function wheel(at: Point, radius: number, width: number, hub: Paint): Shape {
  const half = width / 2;
  const tyre = lathe(
    [
      [half, radius * 0.5, RUBBER],
      [half, radius * 0.86],
      [half * 0.6, radius],
      [-half * 0.6, radius],
      [-half, radius * 0.86],
      [-half, radius * 0.5, hub],
    ],
    hub,
    12,
  );
  return moved(turned(tyre, 'Y', 90), at);
}

/** Three legs down to `groundY`, which draw up into the belly as the `gear` channel falls. */
export function undercarriage(
  groundY: number,
  noseZ: number,
  [mainX, mainZ]: readonly [number, number],
  radius: number,
  bellyY: number,
): Part {
  const leg = (x: number, z: number, size: number): Shape => [
    ...upright(
      [x, groundY + size, z],
      [
        [0, size * 0.17],
        [bellyY - groundY - size, size * 0.26],
      ],
      WHITE,
      6,
    ),
    ...wheel([x, groundY + size, z], size, size * 0.75, STEEL),
    ...box(
      [x + size * 0.5, (2 * bellyY + groundY) / 3, z],
      [0.03, (bellyY - groundY) / 2.2, size * 2],
      WHITE,
    ),
  ];
  return {
    name: 'gear',
    shape: [...leg(0, noseZ, radius * 0.75), ...paired(leg(mainX, mainZ, radius))],
    motion: {
      channel: 'gear',
      pivot: [0, bellyY, 0],
      path: 'scale',
      keys: [
        [0.05, 0.01, 1],
        [1, 1, 1],
      ],
    },
  };
}

/** An all-moving tail or canard. `travelDeg` is how far its leading edge drops at full pull. */
export function elevator(shape: Shape, pivot: Point, travelDeg: number): Part {
  const half = (travelDeg * Math.PI) / 360;
  const keys = [-half, 0, half].map((angle) => [Math.sin(angle), 0, 0, Math.cos(angle)]);
  return { name: 'elevator', shape, motion: { channel: 'elevator', pivot, path: 'rotation', keys } };
}

/** A model's main node and its damaged twin, which is scorched and holed at each [x, z, radius] and lacks `lost`. */
export function wholeAndDamaged(name: string, shape: Shape, burns: readonly Point[], lost?: Region): Part[] {
  const scars = burns.flatMap(([x, z, radius]) => [
    [SOOT, inPlan(disc([x, z], radius, 5))] as const,
    [
      SOOT,
      inPlan([
        [x - radius / 2, z],
        [x + radius / 2, z],
        [x, z - 3 * radius],
      ]),
    ] as const,
    [SHADOW, inPlan(disc([x, z], radius * 0.4, 5))] as const,
  ]);
  const damaged = painted(lost ? painted(shape, [null, lost]) : shape, ...scars);
  return [
    { name, shape },
    { name: `${name}_b`, shape: damaged },
  ];
}
