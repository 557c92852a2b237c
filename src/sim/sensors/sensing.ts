import { distanceSquared, TICK_S } from '../../math';
import type { EntityDef, SensorDef, Signatures } from '../../pack';
import { NONE } from '../annotations';
import type { Entity } from '../entity';
import { emit, living, type Stage, type World } from '../world';
import { type Contact, mergeTracks, reasonForChange } from './contact';
import { checkStride, difficultyOf, reactionTicks } from './difficulty';
import { baseReachM, loudness, radiates } from './lobe';
import { type Neighbours, neighboursAmong } from './neighbours';
import { type Observer, Sight } from './sight';
import { LOST, nextTrack, RANK, type Track, type TrackState } from './track';

export const MAX_CONTACTS = 32;

/** An observer's tracks on one target, and the contact that they make. */
export interface Holding {
  /** By sensor slot. */
  tracks: readonly Track[];
  contact: Contact;
  /** False while better contacts crowd it out of the table. */
  listed: boolean;
  checkedTick: number;
}

/** What an entity with a controller knows of the others. */
export interface Sensing {
  /** By slot. Replaced when the avionics fail. */
  sensors: readonly SensorDef[];
  emitting: boolean;
  /** By rising index. Replaced, never changed in place. */
  contacts: readonly Contact[];
  /** By the target's id. */
  readonly holdings: Map<number, Holding>;
  readonly reactionTicks: number;
  /** When the next contact turns `reacted`. */
  nextReactionTick: number;
  /** Ids of the emitters that have held this entity lately, and of the missiles sent after it. */
  readonly threats: Set<number>;
}

/** A target whose state a check has changed, kept until the table shows whether that is news. */
interface Change {
  readonly sight: Sight;
  readonly before: { readonly state: TrackState; readonly tracks: readonly Track[] };
  readonly after: { readonly state: TrackState; readonly tracks: readonly Track[] };
}

export function createSensing(def: EntityDef, stage: Stage): Sensing {
  return {
    sensors: def.sensors,
    emitting: true,
    contacts: NONE,
    holdings: new Map(),
    reactionTicks: reactionTicks(def, stage),
    nextReactionTick: Infinity,
    threats: new Set(),
  };
}

/** What an entity's sensors hold of the entity with this id. */
export function contactOn(self: Entity, targetId: number): Contact | null {
  const holding = self.sensing?.holdings.get(targetId);
  return holding?.listed ? holding.contact : null;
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
    if ((world.tick + self.index) % stride === 0) {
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
  sensing.holdings.clear();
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
  const { sensors, holdings, threats } = sensing;
  const observer = observerOf(self, sensing, world.stage);
  let radiusM = 0;
  for (const sensor of sensors) {
    const reach = baseReachM(sensor, sensor.search, observer.radarFraction);
    radiusM = Math.max(radiusM, reach * loudness(sensor.type, survey.loudest));
  }

  const changes = new Map<number, Change>();
  for (const target of survey.near(self.position, radiusM))
    if (target !== self && !target.death)
      look(self, sensing, new Sight(world, observer, target), elapsedS, changes);
  for (const [id, holding] of holdings) {
    if (holding.checkedTick === world.tick) continue;
    const target = living(world, id);
    if (target) look(self, sensing, new Sight(world, observer, target), elapsedS, changes);
    else {
      holdings.delete(id);
      if (holding.listed) announce(world, self, id, 'lost', 'it is gone');
    }
  }
  relist(world, self, sensing, changes);
  for (const id of threats) if (!living(world, id)) threats.delete(id);
}

/** Tries every sensor on one target. */
function look(
  self: Entity,
  sensing: Sensing,
  sight: Sight,
  elapsedS: number,
  changes: Map<number, Change>,
): void {
  const { sensors, holdings } = sensing;
  const { world, target } = sight;
  const holding = holdings.get(target.id);
  const earlier = holding ? holding.tracks : NONE;

  let tracks: readonly Track[] = earlier;
  for (let slot = 0; slot < sensors.length; slot++) {
    const was = holding ? earlier[slot] : LOST;
    const track = nextTrack(was, sensors[slot], slot, sight, elapsedS);
    if (track === was) continue;
    tracks = (tracks === NONE ? sensors.map(() => LOST) : tracks).with(slot, track);
    if (radiates(sensors[slot])) target.sensing?.threats.add(self.id);
  }
  if (tracks === NONE) return;

  const contact = mergeTracks(sensors, tracks, sight, holding?.contact ?? null);
  const before = { state: holding?.contact.state ?? 'lost', tracks: earlier } as const;
  const after = { state: contact?.state ?? 'lost', tracks } as const;
  if (!contact) {
    holdings.delete(target.id);
    if (holding?.listed)
      announce(world, self, target.id, 'lost', reasonForChange(sensors, sight, before, after));
    return;
  }
  if (after.state !== before.state) changes.set(target.id, { sight, before, after });
  if (holding) {
    holding.tracks = tracks;
    holding.contact = contact;
    holding.checkedTick = world.tick;
  } else holdings.set(target.id, { tracks, contact, listed: false, checkedTick: world.tick });
}

/** Decides which contacts the table has room for, and announces what has changed in it. */
function relist(world: World, self: Entity, sensing: Sensing, changes: Map<number, Change>): void {
  const crowded = sensing.holdings.size > MAX_CONTACTS;
  const holdings = [...sensing.holdings.values()];
  if (crowded)
    holdings.sort(
      ({ contact: a }, { contact: b }) =>
        RANK[b.state] - RANK[a.state] ||
        distanceSquared(a.position, self.position) - distanceSquared(b.position, self.position) ||
        a.index - b.index,
    );

  for (let place = 0; place < holdings.length; place++) {
    const holding = holdings[place];
    const { id, state } = holding.contact;
    const wasListed = holding.listed;
    holding.listed = place < MAX_CONTACTS;
    const change = changes.get(id);
    if (!holding.listed) {
      if (wasListed)
        announce(world, self, id, 'lost', `crowded out: the table holds the best ${MAX_CONTACTS}`);
    } else if (change) {
      announce(
        world,
        self,
        id,
        state,
        reasonForChange(sensing.sensors, change.sight, change.before, change.after),
      );
    } else if (!wasListed) announce(world, self, id, state, 'the table has room for it');
  }
}

/** Rebuilds the table that controllers read. */
function publish(sensing: Sensing, tick: number): void {
  const contacts: Contact[] = [];
  sensing.nextReactionTick = Infinity;
  for (const holding of sensing.holdings.values()) {
    if (!holding.listed) continue;
    if (!holding.contact.reacted) {
      const dueTick = holding.contact.firstSeenTick + sensing.reactionTicks;
      if (tick >= dueTick) holding.contact = { ...holding.contact, reacted: true };
      else sensing.nextReactionTick = Math.min(sensing.nextReactionTick, dueTick);
    }
    contacts.push(holding.contact);
  }
  sensing.contacts = contacts.length > 0 ? contacts.sort((a, b) => a.index - b.index) : NONE;
}

function announce(world: World, self: Entity, target: number, state: TrackState, reason: string): void {
  emit(world, 'contact', { entity: self.id, target, state, reason });
}
