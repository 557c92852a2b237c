// The state of a run: a frozen `Stage`, and a `World` of entities that changes. The files beside this one hold its
// parts, and the few operations that need no other rule.
import type { Catalog, MissionDef } from '../../pack';
import type { Terrain } from '../terrain/terrain';
import type { Airspace } from './airspace-state';
import type { SourceLine } from './annotations';
import type { Decoy } from './combat-state';
import type { Controller } from './controller';
import type { Entity } from './entity';
import type { EventDetails, EventKind, LogLevel, WorldEvent } from './events';
import type { Progress } from './progress';
import type { Radio } from './radio';
import type { Rules } from './rules';
import type { Settings } from './settings';
import type { Shockwave } from './ship';
import type { Sides } from './sides';
import type { Weather } from './weather';

/** Turns a script's name into a controller. The simulation knows no more of scripts than this. */
export interface ScriptHost {
  /**
   * Runs the script's top level for an entity that is already in the world. `name` is as an `ai:` line
   * or `ai_script` gives it. A script that fails to load still gives a controller, which reports that;
   * null means that no script has the name.
   */
  attach(name: string, self: Entity, world: World): Controller | null;
  /** Whether `attach` would find a script of this name. */
  has(name: string, world: World): boolean;
  /** An independent host, for a snapshot. */
  copy(): ScriptHost;
}

/** What stays the same through a run. It is frozen, so snapshots share it. */
export interface Stage {
  readonly mission: MissionDef;
  readonly catalog: Catalog;
  readonly terrain: Terrain;
  readonly settings: Settings;
  readonly rules: Rules;
  /** Added to the key of every die: see `saltOf`. */
  readonly salt: number;
  /** Without Sortie's additions to the Lua API. */
  readonly strict: boolean;
  /** True in a replay of the first release, which is flown as that release flew it. */
  readonly isVersion1?: boolean;
  /** By the id of a side: the `ai:` line that every craft spawned by a script on that side gets, in place of its own. */
  readonly sidePilots?: ReadonlyMap<string, string>;
}

/** All that changes in a run, as plain data: `copyData(world)` is a snapshot. */
export interface World {
  readonly stage: Stage;
  readonly scripts: ScriptHost;
  /** The tick that is running, or that runs next. The first is 0. */
  tick: number;
  /** By rising index. Replaced, not changed, on a spawn or removal, so a loop over it is safe. */
  entities: readonly Entity[];
  readonly byIndex: (Entity | null)[];
  readonly byId: Map<number, Entity>;
  /** The indices of the dead, in order of death. Those that died on this tick are not free yet. */
  readonly deadIndices: number[];
  nextId: number;
  /** What has happened since the host last took the list. */
  events: WorldEvent[];
  /** What has spawned since the host last took the list, even if it has died since. */
  newcomers: Entity[];
  /** What has left the world since then. */
  removed: Entity[];
  readonly sides: Sides;
  readonly weather: Weather;
  readonly progress: Progress;
  readonly airspace: Airspace;
  readonly radio: Radio;
  decoys: Decoy[];
  shockwaves: Shockwave[];
}

/** Each is remembered, so a script that makes up names must not make them without end. */
const MAX_DISTINCT_WARNINGS = 1000;

/** The tick as scripts, sensor schedules and dice count it. */
export function gameTick({ stage, tick }: World): number {
  return stage.rules.ticksFromOne ? tick + 1 : tick;
}

export function emit<Kind extends EventKind>(world: World, kind: Kind, details: EventDetails[Kind]): void {
  world.events.push({ kind, tick: world.tick, ...details } as WorldEvent);
}

export function log(
  world: World,
  entity: Entity | null,
  level: LogLevel,
  text: string,
  source: SourceLine | null = null,
): void {
  emit(world, 'log', { entity: entity?.id ?? null, level, text, source });
}

/** For a mistake that a script may repeat on every tick. */
export function warnOnce(world: World, text: string): void {
  const { warned } = world.progress;
  if (warned.has(text) || warned.size >= MAX_DISTINCT_WARNINGS) return;
  warned.add(text);
  log(world, null, 'warn', text);
}

/** The living entity with this id. */
export function living(world: World, id: number): Entity | null {
  const entity = world.byId.get(id);
  return entity && !entity.death ? entity : null;
}

/** The entity with this id, if it is alive or has died since the host last took the events. */
export function recent(world: World, id: number | null): Entity | null {
  return id === null ? null : (world.byId.get(id) ?? world.removed.find((each) => each.id === id) ?? null);
}

/** The living entity that holds this index now. */
export function livingAt(world: World, index: number): Entity | null {
  const entity = world.byIndex[index];
  return entity && !entity.death ? entity : null;
}
