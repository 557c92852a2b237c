// Gathers the findings of a run as it goes, by asking each watcher in turn.
import { type Entity, RULES, type World, type WorldEvent } from '../../sim';
import { membersOf, type Roster } from '../roster';
import { deadController } from './dead-controller';
import { fuelOut } from './fuel-out';
import { badControl, divingSpawn, flyingGroundUnit, friendlyTarget, lateTimer } from './game-rules';
import { groundTruth } from './ground-truth';
import { inverted, mushing, overG, sideslip, stall } from './handling';
import { hollowSuccess } from './hollow-success';
import { scriptLoading } from './loading';
import { neverReached } from './never-reached';
import { oscillation } from './oscillation';
import { finishProbe, type OpenProbe } from './probes';
import { slowStart } from './slow-start';
import { taskThrash } from './task-thrash';
import { seaLevelLimit, terrain } from './terrain';
import { deadTrigger, endlessWait } from './waiting';
import { clampedStation, wastedShot } from './wasted-shot';
import { type Finding, SAMPLE_TICKS, type Sighting, type Watcher } from './watcher';

const WATCHERS: readonly Watcher[] = [
  deadController,
  scriptLoading,
  badControl,
  slowStart,
  divingSpawn,
  flyingGroundUnit,
  lateTimer,
  deadTrigger,
  endlessWait,
  inverted,
  sideslip,
  mushing,
  stall,
  overG,
  oscillation,
  neverReached,
  seaLevelLimit,
  terrain,
  fuelOut,
  wastedShot,
  clampedStation,
  friendlyTarget,
  groundTruth,
  taskThrash,
  hollowSuccess,
];

export const FINDING_KINDS: readonly string[] = WATCHERS.map(({ kind }) => kind);

const MAX_FINDINGS = 500;

/** By the watcher's place in the list: its memory of one entity, and how many more times it may report it. */
interface WatchedEntity {
  readonly memories: unknown[];
  readonly left: number[];
}

export interface FindingsState {
  /** In tick order. Replaced, never changed. */
  findings: readonly Finding[];
  readonly watched: Map<number, WatchedEntity>;
}

export function startFindings(world: World): FindingsState {
  const state: FindingsState = { findings: [], watched: new Map() };
  for (const watcher of WATCHERS)
    for (const sighting of watcher.begin?.(world) ?? []) file(state, watcher, null, 0, sighting);
  return state;
}

function watchedEntity({ watched }: FindingsState, { id }: Entity): WatchedEntity {
  let entry = watched.get(id);
  if (!entry) {
    entry = {
      memories: WATCHERS.map((each) => each.remember?.()),
      left: WATCHERS.map((each) => each.most ?? 1),
    };
    watched.set(id, entry);
  }
  return entry;
}

function file(
  state: FindingsState,
  { kind }: Watcher,
  entity: number | null,
  now: number,
  sighting: Sighting,
): void {
  if (state.findings.length >= MAX_FINDINGS) return;
  const { tick = now, text, cause, cure, source = null } = sighting;
  const rule = sighting.rule ? RULES[sighting.rule].name : null;
  const finding = Object.freeze({
    kind,
    tick,
    entity,
    text,
    cause: rule ? `${cause.slice(0, -1)} (rule \`${rule}\`).` : cause,
    cure,
    source,
    rule,
  });
  state.findings = Object.freeze([...state.findings, finding].sort((a, b) => a.tick - b.tick));
}

/** Puts one question to every watcher that may still report this entity. */
function ask(
  state: FindingsState,
  self: Entity,
  now: number,
  question: (watcher: Watcher, memory: unknown) => Sighting | null | undefined,
): void {
  const { memories, left } = watchedEntity(state, self);
  for (let place = 0; place < WATCHERS.length; place++) {
    const sighting = left[place] > 0 && question(WATCHERS[place], memories[place]);
    if (!sighting) continue;
    left[place]--;
    file(state, WATCHERS[place], self.id, now, sighting);
  }
}

/** Call it once the controllers have decided. */
export function watchCraft(state: FindingsState, world: World, probes: readonly OpenProbe[]): void {
  for (const open of probes) {
    const [{ self }, evidence] = [open, finishProbe(open)];
    if (evidence)
      ask(state, self, world.tick, (watcher, memory) => watcher.examine?.(memory, self, evidence, world));
  }
  if (world.tick % SAMPLE_TICKS !== 0 || world.progress.outcome) return;
  for (const self of world.entities) {
    if ((self.controller || world.tick === 0) && !self.ruined)
      ask(state, self, world.tick, (watcher, memory) => watcher.sample?.(memory, self, world));
  }
}

/** Call it while the roster still holds the entities that died on this tick. */
export function hearEvent(state: FindingsState, event: WorldEvent, roster: Roster, world: World): void {
  if (event.kind === 'outcome') {
    const craft = membersOf(roster, world).filter((member) => member.craft);
    for (const watcher of WATCHERS) {
      const sighting = watcher.conclude?.(craft, world);
      if (sighting) file(state, watcher, null, event.tick, sighting);
    }
  }
  const self = 'entity' in event && event.entity !== null ? roster.get(event.entity) : undefined;
  if (!self || !('def' in self) || !self.controller) return;
  ask(state, self, event.tick, (watcher, memory) => watcher.hear?.(memory, self, event, world));
  if (event.kind === 'death') state.watched.delete(self.id);
}
