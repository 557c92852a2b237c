// A world with no Lua and no recording, for tests of the simulation itself.
import { loadBundledPacks, readPackFiles } from '../src/cli/io/disk';
import { saltOf, TICKS_PER_SECOND } from '../src/math';
import { createLibrary, type FileContent, filesFrom, type FixedWingDef, loadPack } from '../src/pack';
import {
  advance,
  type Controls,
  terrainOf,
  createWorld,
  decide,
  DEFAULT_SETTINGS,
  type Entity,
  type EventKind,
  NEUTRAL,
  type Overrides,
  RULE_SETS,
  type ScriptHost,
  type Settings,
  type World,
  type WorldEvent,
} from '../src/sim';
import { basePack } from './outside';

export type Pilot = (self: Entity, world: World) => Partial<Controls> | null | void;

export interface WorldSetup {
  /** Keys of a mission file. Each object is by default a scripted trainer of side blue at 3,000 m. */
  mission?: { objects?: object[]; [key: string]: unknown };
  /** What `lua <name>` flies. `idle` is always there. */
  pilots?: Record<string, Pilot>;
  files?: Record<string, FileContent>;
  settings?: Partial<Settings>;
  overrides?: Overrides;
  seed?: number;
  rules?: 'game' | 'published';
  withBasePack?: boolean;
}

const bundled = loadBundledPacks();
const base = basePack.present ? [loadPack(readPackFiles(basePack.path))] : [];

const FILES = {
  'manifest.toml':
    '[mod]\nname = "Test"\nid = "test"\nversion = "1"\nengine-api = "1.0"\npriority = 99\ndepends = ["starter"]',
  'entities/trainer.toml':
    '[entity]\nid = "test:trainer"\nname = "Trainer"\ncategory = "air_vehicle"\nmax_hp = 100\nai_script = "idle"',
  'ai/idle.lua': '',
};

function hostOf(pilots: Record<string, Pilot>): ScriptHost {
  const host: ScriptHost = {
    attach(name) {
      const controller = {
        label: `lua ${name}`,
        control: (self: Entity, world: World) => ({ ...NEUTRAL, ...pilots[name](self, world) }),
        copy: () => controller,
      };
      return name in pilots ? controller : null;
    },
    has: (name) => name in pilots,
    copy: () => host,
  };
  return host;
}

export function worldOf({
  mission = {},
  pilots,
  files,
  settings,
  overrides,
  seed = 0,
  rules = 'published',
  withBasePack,
}: WorldSetup = {}) {
  const text = JSON.stringify({
    name: 'Test',
    map: 'world',
    layer: 'world_clear',
    time: { hour: 12, minute: 0 },
    wind: { heading: 0, speed: 0 },
    sides: ['blue', 'red'],
    triggers: [],
    ...mission,
    objects: (mission.objects ?? [{}]).map((object, place) => ({
      id: 'abcdefgh'[place],
      type: 'test:trainer',
      side: 'blue',
      pos: [0, 3000, 500 * place],
      heading: 90,
      ...object,
    })),
  });
  const pack = loadPack(filesFrom({ ...FILES, 'missions/test.yaml': text, ...files }));
  const library = createLibrary([...bundled, ...(withBasePack ? base : []), pack]);
  const { def, problems } = library.findMission('test:test')!;
  if (!def) throw new Error(problems.map(({ message }) => message).join('\n'));
  const catalog = library.catalog('test');
  const stage = Object.freeze({
    mission: def,
    catalog,
    terrain: terrainOf(catalog),
    settings: { ...DEFAULT_SETTINGS, ...settings },
    rules: RULE_SETS[rules],
    salt: saltOf(seed),
    strict: false,
  });
  return createWorld(stage, hostOf({ idle() {}, ...pilots }), overrides);
}

/** Runs for so many seconds, or until `until` is true after a tick. Gives whether it was. */
export function runFor(world: World, seconds: number, until: () => unknown = () => false): boolean {
  for (let ticks = Math.round(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) {
    decide(world);
    advance(world);
    if (until()) return true;
  }
  return false;
}

/** A flight model of the base pack, such as `f5e`. */
export function baseModel(name: string) {
  return createLibrary(base).catalog(base[0].id).flightModel(`${name}/${name}`) as FixedWingDef;
}

export function eventsOf<Kind extends EventKind>(world: World, kind: Kind) {
  return world.events.filter((event) => event.kind === kind) as WorldEvent<Kind>[];
}

export function warningsOf(world: World): string[] {
  return eventsOf(world, 'log').flatMap(({ level, text }) => (level === 'warn' ? [text] : []));
}

/** Within the last digit, ±1, of a figure as it is written. */
export function matchesFigure(value: number, figure: string): boolean {
  const digits = figure.split('.')[1]?.length ?? 0;
  return Math.abs(value - Number(figure)) <= 1.5 / 10 ** digits;
}
