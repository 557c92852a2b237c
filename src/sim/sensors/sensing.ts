// Ten times a second each observer tries its sensors on its neighbours. A `Sight` is the geometry of one pair, `lobe`
// tests it, `track` rolls the dice for one sensor, and `contact` merges the tracks into what a controller reads.
// Every target is tracked, as in the game, and a `ContactTable` picks those that the controller is told of.
import { TICK_S } from '../../math';
import type { EntityDef, SensorDef, Signatures } from '../../pack';
import { NONE } from '../world/annotations';
import { type Entity, isPresent } from '../world/entity';
import { type Neighbours, neighboursAmong } from '../world/neighbours';
import type { Contact, Sensing, TargetTracks, Track, TrackState } from '../world/sensor-state';
import { checkStride, difficultyOf, reactionTicks } from '../world/settings';
import { emit, gameTick, living, type Stage, type World } from '../world/world';
import { bestState, contactOf, look, reasonForChange, type Successors } from './contact';
import { ContactTable, MAX_CONTACTS } from './contact-table';
import { baseReachM, loudness, radiates } from './lobe';
import { type Observer, Sight } from './sight';
import { LOST } from './track';

const CROWDED_OUT = `crowded out: the table holds the best ${MAX_CONTACTS}`;

export function createSensing(def: EntityDef, stage: Stage): Sensing {
  return {
    sensors: def.sensors,
    emitting: true,
    contacts: NONE,
    targets: [],
    reactionTicks: reactionTicks(def, stage),
    nextReactionTick: Infinity,
    threats: new Set(),
  };
}

/** What an entity's table says of the entity with this id. */
export function contactOn(self: Entity, targetId: number): Contact | null {
  return self.sensing?.contacts.find(({ id }) => id === targetId) ?? null;
}

export function tracksOn({ targets }: Sensing, targetId: number): TargetTracks | null {
  return targets.find(({ id }) => id === targetId) ?? null;
}

export function observerOf(self: Entity, sensing: Sensing, stage: Stage): Observer {
  return {
    index: self.index,
    position: self.position,
    orientation: self.orientation,
    skill: self.def.skill,
    radarFraction: difficultyOf(stage).radarFraction,
    emitting: sensing.emitting,
    jammable: true,
  };
}

/** Runs the checks that are due on this tick, then brings every `reacted` up to date. */
export function sense(world: World): void {
  const stride = checkStride(world.stage);
  let survey: Survey | undefined;
  for (const self of world.entities) {
    const { sensing } = self;
    if (!sensing || self.death) continue;
    if ((gameTick(world) + self.index) % stride === 0) {
      survey ??= surveyOf(world);
      check(world, self, sensing, survey, stride * TICK_S);
      react(sensing, world.tick);
    } else if (world.tick >= sensing.nextReactionTick) react(sensing, world.tick);
  }
}

/** Only eyes are left, and every contact has to be found again. */
export function failAvionics(world: World, self: Entity): void {
  if (!self.sensing?.emitting) return;
  const eyes = self.def.sensors.filter((sensor) => sensor.type === 'visual');
  const sensors = eyes.length > 0 ? eyes : [world.stage.catalog.sensor('builtin:eyeball')!];
  refit(world, self, sensors, 'the avionics have failed');
  self.sensing.emitting = false;
}

export function restoreAvionics(world: World, self: Entity): void {
  if (!self.sensing || self.sensing.emitting) return;
  refit(world, self, self.def.sensors, 'the avionics have been replaced');
  self.sensing.emitting = true;
}

/** Tracks go by slot, so none outlives a change of sensors. */
function refit(world: World, self: Entity, sensors: readonly SensorDef[], reason: string): void {
  const sensing = self.sensing!;
  for (const { id } of sensing.contacts) announce(world, self, id, 'lost', reason);
  sensing.sensors = sensors;
  sensing.targets = [];
  sensing.contacts = NONE;
}

/** What all the checks of one tick share. */
interface Survey {
  readonly near: Neighbours;
  /** The largest signature of each kind in the world, which bounds how far anyone need look. */
  readonly loudest: Signatures;
  /** For each set of sensors, its tracks on a target that it does not hold. */
  readonly unheld: Map<readonly SensorDef[], readonly Track[]>;
  readonly successors: Successors;
}

function surveyOf({ entities }: World): Survey {
  return {
    near: neighboursAmong(entities),
    loudest: loudestOf(entities),
    unheld: new Map(),
    successors: new Map(),
  };
}

function loudestOf(entities: readonly Entity[]): Signatures {
  const loudest = { rcs: 0, ir: 0, visual: 0, laser: 0 };
  for (const { def } of entities) {
    loudest.rcs = Math.max(loudest.rcs, def.signatures.rcs);
    loudest.ir = Math.max(loudest.ir, def.signatures.ir);
    loudest.visual = Math.max(loudest.visual, def.signatures.visual);
    loudest.laser = Math.max(loudest.laser, def.signatures.laser);
  }
  return loudest;
}

function check(world: World, self: Entity, sensing: Sensing, survey: Survey, elapsedS: number): void {
  const { sensors, targets: old, threats } = sensing;
  const observer = observerOf(self, sensing, world.stage);
  const targets: TargetTracks[] = [];
  let radiusM = 0;
  for (const sensor of sensors) {
    const reach = baseReachM(sensor, sensor.search, observer.radarFraction);
    radiusM = Math.max(radiusM, reach * loudness(sensor.type, survey.loudest));
  }

  // The game knows of no referees, and sees one like any other entity.
  const isVisible = (target: Entity): boolean =>
    !self.ruined && isPresent(target) && (!target.def.referee || world.stage.strict);

  const unheld = survey.unheld.get(sensors) ?? sensors.map(() => LOST);
  survey.unheld.set(sensors, unheld);
  const givesAway = sensors.some(radiates);
  const sight = new Sight(world, observer, self);
  const table = new ContactTable(observer.position);

  function visit(target: Entity, earlier: TargetTracks | null): void {
    const before = earlier ? earlier.tracks : unheld;
    sight.turnTo(target, earlier && earlier.clearLine);
    const tracks = look(sensors, sight, before, elapsedS, survey.successors);
    if (tracks === unheld) return;
    const state = tracks === before ? earlier!.state : bestState(tracks);
    if (state === 'lost') {
      if (earlier!.listed)
        announce(world, self, target.id, 'lost', reasonForChange(sensors, sight, before, tracks));
      return;
    }
    const held = earlier ?? firstHold(target, tracks);
    if (state !== 'coasting') {
      held.position = target.position;
      held.velocity = target.velocity;
      held.lastSeenTick = world.tick;
    }
    const hasChanged = state !== held.state;
    held.tracks = tracks;
    held.state = state;
    held.clearLine = sight.clearLine;
    targets.push(held);
    table.offer(held, target, hasChanged ? before : null);
    if (tracks !== before && givesAway) target.sensing?.threats.add(self.id);
  }
  function revisit(earlier: TargetTracks): void {
    const target = living(world, earlier.id);
    if (target && isVisible(target)) visit(target, earlier);
    else if (earlier.listed) announce(world, self, earlier.id, 'lost', 'it is gone');
  }

  // Neighbours and targets both rise by index, so one pass pairs them.
  let next = 0;
  for (const target of survey.near(self.position, radiusM)) {
    if (target === self || !isVisible(target)) continue;
    while (next < old.length && old[next].index <= target.index && old[next].id !== target.id)
      revisit(old[next++]);
    visit(target, next < old.length && old[next].id === target.id ? old[next++] : null);
  }
  while (next < old.length) revisit(old[next++]);
  sensing.targets = targets;

  const { listed, dropped } = table.settle();
  for (const { held, target, before } of listed) {
    if (before) {
      sight.turnTo(target, held.clearLine);
      announce(world, self, held.id, held.state, reasonForChange(sensors, sight, before, held.tracks));
    } else if (!held.listed) announce(world, self, held.id, held.state, 'the table has room for it');
    held.listed = true;
  }
  for (const { held } of dropped) {
    announce(world, self, held.id, 'lost', CROWDED_OUT);
    held.listed = false;
  }
  if (targets.length > MAX_CONTACTS) listed.sort((a, b) => a.held.index - b.held.index);
  sensing.contacts =
    listed.length > 0 ? listed.map(({ held, target }) => contactOf(held, sensors, target)) : NONE;

  for (const id of threats) if (!living(world, id)) threats.delete(id);
}

function firstHold({ id, index, position, velocity }: Entity, tracks: readonly Track[]): TargetTracks {
  return {
    id,
    index,
    tracks,
    state: 'lost',
    position,
    velocity,
    lastSeenTick: 0,
    reacted: false,
    listed: false,
    clearLine: null,
  };
}

/** Turns `reacted` on in the contacts whose delay is over. */
function react(sensing: Sensing, tick: number): void {
  sensing.nextReactionTick = Infinity;
  if (sensing.contacts.every(({ reacted }) => reacted)) return;
  sensing.contacts = sensing.contacts.map((contact) => {
    const dueTick = contact.firstSeenTick + sensing.reactionTicks;
    if (contact.reacted) return contact;
    if (tick >= dueTick) {
      tracksOn(sensing, contact.id)!.reacted = true;
      return Object.assign({}, contact, { reacted: true });
    }
    sensing.nextReactionTick = Math.min(sensing.nextReactionTick, dueTick);
    return contact;
  });
}

function announce(world: World, self: Entity, target: number, state: TrackState, reason: string): void {
  emit(world, 'contact', { entity: self.id, target, state, reason });
}
