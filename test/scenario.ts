// Builds a pack and a mission from a short description, and flies them.
import { stringify } from 'yaml';
import { loadBundledPacks, readPackFiles } from '../src/cli/io/disk';
import { altitudeOf, attitudeOf, degrees, length, TICKS_PER_SECOND } from '../src/math';
import { createLibrary, filesFrom, loadPack, type Pack } from '../src/pack';
import { reportOf, Run, type RunSpec, runSpec } from '../src/run';
import type { Entity, EventKind, World, WorldEvent } from '../src/sim';
import { basePack } from './outside';

let bundled: Pack[];
let base: Pack;

/** The bundled packs, with any others after them. */
export function libraryWith(...packs: Pack[]) {
  return createLibrary([...(bundled ??= loadBundledPacks()), ...packs]);
}

/** Only for tests that are skipped unless `basePack.present`. */
export function loadBasePack() {
  return (base ??= loadPack(readPackFiles(basePack.path)));
}

/** A user's pack with the id "test", which reaches the other packs through `depends`. */
function testPack(files: Record<string, string | Uint8Array>, depends: string[] = []) {
  const manifest = `[mod]\nname = "Test"\nid = "test"\nversion = "1"\nengine-api = "1.0"\npriority = 100\ndepends = ${JSON.stringify(depends)}\n`;
  return loadPack(filesFrom({ 'manifest.toml': manifest, ...files }));
}

/** As in a mission file, but with every key optional, and `lua` for a script's text in place of `ai`. */
type SceneObject = { id?: string; lua?: string } & Record<string, unknown>;

export interface Scene extends Partial<RunSpec> {
  /** A mission to fly by name. Without one, a mission is made of `objects` and `top`. */
  mission?: string;
  objects?: SceneObject[];
  /** Top-level keys of the mission, such as `anchor` or `triggers`. */
  top?: Record<string, unknown>;
  /** More files for the test pack, such as `ai/helper.lua`. */
  files?: Record<string, string | Uint8Array>;
  /** More packs, such as `loadBasePack()`. The test pack depends on these and on the bundled ones. */
  packs?: Pack[];
}

/** The library and spec of a scene. Objects default to a blue `builtin:debug-entity` at 3,000 m over the pole. */
export function stage({ objects = [], top, files, packs = [], mission = 'test:scene', ...spec }: Scene) {
  const scripts = {};
  const placed = objects.map(({ lua, ...object }, place) => {
    const id = object.id ?? `e${place}`;
    if (lua !== undefined) scripts[`ai/${id}.lua`] = lua;
    const defaults = {
      type: 'builtin:debug-entity',
      side: 'blue',
      pos: [0, 3000, place * 500],
      heading: 90,
      speed: 200,
    };
    return { id, ...defaults, ...(lua !== undefined && { ai: `lua ${id}` }), ...object };
  });
  const yaml = stringify({
    name: 'Scene',
    map: 'world',
    layer: 'world_clear',
    time: { hour: 12, minute: 0 },
    time_scale: 1,
    wind: { heading: 0, speed: 0 },
    sides: ['blue', 'red'],
    objects: placed,
    triggers: [],
    ...top,
  });
  const depends = libraryWith(...packs).packs.map(({ id }) => id);
  const own = { ...(placed.length > 0 && { 'missions/scene.yaml': yaml }), ...scripts, ...files };
  return { library: libraryWith(...packs, testPack(own, depends)), spec: runSpec(mission, spec) };
}

/** A run that keeps its events and its dead, for a test to look at. */
export class Flight {
  readonly events: WorldEvent[] = [];
  private readonly byName = new Map<string, Entity>();

  constructor(readonly run: Run) {
    for (const entity of run.world.entities) this.byName.set(entity.name, entity);
  }

  get world() {
    return this.run.world;
  }

  get seconds() {
    return this.run.tick / TICKS_PER_SECOND;
  }

  get report() {
    return reportOf(this.run, {
      events: this.events,
      names: new Map(Array.from(this.byName, ([name, { id }]) => [id, name])),
    });
  }

  /** What scripts have printed. */
  get printed() {
    return this.eventsOf('log').flatMap(({ level, text }) => (level === 'print' ? [text] : []));
  }

  /** Alive or dead, by its id in the mission. */
  entity(name: string) {
    const entity = this.byName.get(name);
    if (!entity) throw new Error(`No entity is named ${name}.`);
    return entity;
  }

  /** Its altitude in m, speed in m/s, and heading, pitch and bank in degrees. */
  gauges(name: string) {
    const { position, orientation, velocity } = this.entity(name);
    const { heading, pitch, bank } = attitudeOf(orientation, position);
    return {
      altitude: altitudeOf(position),
      speed: length(velocity),
      heading: (degrees(heading) + 360) % 360,
      pitch: degrees(pitch),
      bank: degrees(bank),
    };
  }

  eventsOf<Kind extends EventKind>(kind: Kind) {
    return this.events.filter((event) => event.kind === kind) as WorldEvent<Kind>[];
  }

  /** Flies this many ticks, whatever the outcome. */
  ticks(count: number) {
    for (let left = count; left > 0; left--) this.step();
    return this;
  }

  /** Flies until the run is done, or for this many more seconds. `watch` sees each tick, and stops it with true. */
  fly(seconds = Infinity, watch?: (world: World, flight: Flight) => unknown) {
    const end = this.run.tick + seconds * TICKS_PER_SECOND;
    while (!this.run.done && this.run.tick < end) {
      this.step();
      if (watch?.(this.world, this) === true) break;
    }
    return this;
  }

  private step() {
    const { events, newcomers } = this.run.step();
    for (const event of events) this.events.push(event);
    for (const entity of newcomers) this.byName.set(entity.name, entity);
  }
}

/** `scenario({ mission: 'duel', seed: 3 }).fly()`, or `scenario({ objects: [{ lua: '…' }] }).ticks(1).printed`. */
export function scenario(scene: Scene) {
  const { library, spec } = stage(scene);
  return new Flight(Run.start(library, spec, { isLive: true }));
}
