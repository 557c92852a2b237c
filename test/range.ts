// A firing range over flat ground, for tests of sensors, weapons and controllers.
import { addScaled, fromMap, TICK_S, toMap } from '../src/math';
import type { Entity, World } from '../src/sim';
import { atRest } from '../src/sim/world/motion';
import { type Pilot, worldOf, type WorldSetup } from './world';

/** Far from the pole, so that world Y is not up, and from every pack's terrain. */
const ANCHOR = { lat: 10, lon: 20 };
const ORIGIN = { latDeg: ANCHOR.lat, lonDeg: ANCHOR.lon };

type Table = Record<string, unknown>;

/** A mission object. Its position is metres east, above sea level and north; it heads east unless told. */
export interface Craft extends Table {
  pos: [east: number, altitude: number, north: number];
  /** Works its controls in place of an `ai` line. */
  pilot?: Pilot;
  /** Holds this speed along its nose, with no flight model. 0 hangs it in the air. */
  rail?: number;
}

function tomlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(', ')}]`;
  return typeof value === 'object' ? `{ ${tomlLines(value as Table).join(', ')} }` : JSON.stringify(value);
}

function tomlLines(table: Table): string[] {
  return Object.entries(table).map(([key, value]) => `${key} = ${tomlValue(value)}`);
}

function file(folder: string, name: string, tables: Table) {
  return { [`${folder}/${name}.toml`]: tomlLines(tables).join('\n') };
}

/** The file of `test:<name>`, a radar that never misses unless told otherwise. */
export function sensorFile(name: string, { sensor, ...lobes }: Record<string, Table>) {
  const lobe = { az_half_angle_deg: 60, el_half_angle_deg: 30, max_range_nm: 20, pod: 1 };
  return file('sensors', name, {
    sensor: { id: `test:${name}`, name, type: 'radar', ...sensor },
    search: { ...lobe, ...lobes.search },
    ...(lobes.track && { track: { ...lobe, ...lobes.track } }),
  });
}

export function weaponFile(name: string, { weapon, ...tables }: Record<string, Table>) {
  return file('weapons', name, {
    weapon: { id: `test:${name}`, name, type: 'missile', category: 'air-to-air', ...weapon },
    performance: {
      max_range_nm: 10,
      min_range_nm: 0.3,
      max_speed_kts: 1500,
      motor_burn_time_s: 4,
      max_g: 30,
    },
    warhead: { blast_radius_ft: 100, damage: 200 },
    load: { weight_lb: 200, drag_factor: 0.002 },
    ...tables,
  });
}

/** The file of `test:<name>`, an aircraft with these stores on its stations. */
export function entityFile(
  name: string,
  stores: string[],
  { entity, ...tables }: Table & { entity?: Table } = {},
) {
  return file('entities', name, {
    entity: { id: `test:${name}`, name, category: 'air_vehicle', max_hp: 100, ai_script: 'idle', ...entity },
    hardpoints: stores.map((store, slot) => ({ slot, allowed: [store || 'builtin:pod'], default: store })),
    ...tables,
  });
}

function slide(self: Entity) {
  self.position = addScaled(self.position, self.velocity, TICK_S);
}

/** The craft are named a, b, c and so on, and take the indices 0, 1, 2. All but the first are red unless told. */
export function range(craft: Craft[], setup: WorldSetup = {}): { world: World; craft: Entity[] } {
  const objects = craft.map(({ pilot, rail, ...object }, place) => ({
    id: 'abcdefgh'[place] ?? `n${place}`,
    side: place === 0 ? 'blue' : 'red',
    ...((pilot || rail !== undefined) && { ai: `lua ${pilot ? `pilot${place}` : 'idle'}`, speed: rail }),
    ...object,
  }));
  const pilots = Object.fromEntries(
    craft.flatMap(({ pilot }, place) => (pilot ? [[`pilot${place}`, pilot]] : [])),
  );
  const world = worldOf({ ...setup, pilots, mission: { anchor: ANCHOR, objects, ...setup.mission } });
  for (const [place, { rail }] of craft.entries())
    if (rail !== undefined)
      world.entities[place].motion = { ...atRest(0), heightM: Infinity, step: slide, gauge() {} };
  // What is on rails starts below stall speed, which is no news.
  world.events = world.events.filter(
    (event) => !(event.kind === 'log' && event.text.includes('stall speed')),
  );
  return { world, craft: [...world.entities] };
}

export function pointAt(eastM: number, altitudeM: number, northM: number) {
  return fromMap(ORIGIN, { eastM, northM, altitudeM });
}

/** A point as the three numbers of an `ai:` line. */
export function wordsAt(eastM: number, altitudeM: number, northM: number): string {
  const { x, y, z } = pointAt(eastM, altitudeM, northM);
  return `${x} ${y} ${z}`;
}

export function placeOf({ position }: Pick<Entity, 'position'>) {
  return toMap(ORIGIN, position);
}
