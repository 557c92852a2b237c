// Ten times a second each observer tries its sensors on its neighbours. A `Sight` is the geometry of one pair, `lobe`
// tests it, `track` rolls the dice for one sensor, and `contact` merges the tracks into what a controller reads.
import { TICK_S } from '../../math';
import type { EntityDef, SensorDef, Signatures } from '../../pack';
import { NONE } from '../world/annotations';
import { type Entity, isPresent } from '../world/entity';
import { type Neighbours, neighboursAmong } from '../world/neighbours';
import type { Contact, Sensing, TargetTracks, TrackState } from '../world/sensor-state';
import { checkStride, difficultyOf, reactionTicks } from '../world/settings';
import { emit, gameTick, living, type Stage, type World } from '../world/world';
import { look } from './contact';
import { baseReachM, loudness, radiates } from './lobe';
import { type Observer, Sight } from './sight';

export const MAX_CONTACTS = 32;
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
  return targets.find(({ contact }) => contact.id === targetId) ?? null;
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
      survey ??= { near: neighboursAmong(world.entities), loudest: loudestOf(world.entities) };
      check(world, self, sensing, survey, stride * TICK_S);
      publish(sensing, world.tick);
    } else if (world.tick >= sensing.nextReactionTick) publish(sensing, world.tick);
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

  function visit(target: Entity | null, earlier: TargetTracks | null): void {
    const found = target
      ? look(sensors, new Sight(world, observer, target, earlier && earlier.clearLine), earlier, elapsedS)
      : 'it is gone';
    if (typeof found === 'string') {
      if (earlier!.listed) announce(world, self, earlier!.contact.id, 'lost', found);
    } else if (found) {
      targets.push(found);
      if (found.tracks !== earlier?.tracks && sensors.some(radiates)) target!.sensing?.threats.add(self.id);
    }
  }
  function revisit(earlier: TargetTracks): void {
    const target = living(world, earlier.contact.id);
    visit(target && isVisible(target) ? target : null, earlier);
  }

  // Neighbours and targets both rise by index, so one pass pairs them.
  let next = 0;
  for (const target of survey.near(self.position, radiusM)) {
    if (target === self || !isVisible(target)) continue;
    while (next < old.length && old[next].contact.index <= target.index && old[next].contact.id !== target.id)
      revisit(old[next++]);
    visit(target, next < old.length && old[next].contact.id === target.id ? old[next++] : null);
  }
  while (next < old.length) revisit(old[next++]);

  sensing.targets = targets;
  relist(world, self, targets);
  for (const id of threats) if (!living(world, id)) threats.delete(id);
}

/** Decides which contacts the table has room for, and announces what has changed in it. */
function relist(world: World, self: Entity, targets: readonly TargetTracks[]): void {
  const ranked =
    targets.length > MAX_CONTACTS
      ? targets.toSorted((a, b) => b.rank - a.rank || a.rangeM - b.rangeM)
      : targets;
  for (let place = 0; place < ranked.length; place++) {
    const held = ranked[place];
    const { contact, news, listed: wasListed } = held;
    held.listed = place < MAX_CONTACTS;
    if (!held.listed) {
      if (wasListed) announce(world, self, contact.id, 'lost', CROWDED_OUT);
    } else if (news || !wasListed)
      announce(world, self, contact.id, contact.state, news ?? 'the table has room for it');
  }
}

/** Rebuilds the table that controllers read. */
function publish(sensing: Sensing, tick: number): void {
  const contacts: Contact[] = [];
  sensing.nextReactionTick = Infinity;
  for (const held of sensing.targets) {
    if (!held.listed) continue;
    if (!held.contact.reacted) {
      const dueTick = held.contact.firstSeenTick + sensing.reactionTicks;
      if (tick >= dueTick) held.contact = { ...held.contact, reacted: true };
      else sensing.nextReactionTick = Math.min(sensing.nextReactionTick, dueTick);
    }
    contacts.push(held.contact);
  }
  sensing.contacts = contacts.length > 0 ? contacts : NONE;
}

function announce(world: World, self: Entity, target: number, state: TrackState, reason: string): void {
  emit(world, 'contact', { entity: self.id, target, state, reason });
}
