// Ten times a second each observer makes a `Check` of its neighbours. A `scan` finds the pairs in which
// nothing changes. For the rest, a `Sight` is the geometry, `lobe` tests it, `track` rolls the dice for one sensor, and a
// `Hold` has the tracks of them all. Every target has a row in the observer's `TrackFile`. `contact-table` picks those
// that the controller is told of, and `contact` says what it reads.
import { TICK_S } from '../../math';
import type { EntityDef, SensorDef } from '../../pack';
import { NONE } from '../world/annotations';
import type { Entity } from '../world/entity';
import type { Contact, Sensing, Track } from '../world/sensor-state';
import { checkStride, reactionTicks } from '../world/settings';
import { gameTick, living, type Stage, type World } from '../world/world';
import { announce, Check } from './check';
import { type Survey, surveyOf } from './survey';
import { emptyTrackFile, Flag, rowOf } from './track-file';

export function createSensing(def: EntityDef, stage: Stage): Sensing {
  return {
    sensors: def.sensors,
    emitting: true,
    contacts: NONE,
    file: emptyTrackFile(true),
    checkedAt: null,
    reactionTicks: reactionTicks(def, stage),
    nextReactionTick: Infinity,
    threats: [],
    deathsKnown: 0,
  };
}

/** What an entity's table says of the entity with this id. */
export function contactOn(self: Entity, targetId: number): Contact | null {
  return self.sensing?.contacts.find(({ id }) => id === targetId) ?? null;
}

/** By sensor slot. Null if no sensor holds the target. */
export function tracksOn({ file }: Sensing, targetId: number): readonly Track[] | null {
  const row = rowOf(file, targetId);
  return row < 0 ? null : file.holds[row].tracks;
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
      new Check(world, self, sensing, survey, stride * TICK_S).run();
      forgetDeadThreats(world, sensing, survey.deaths);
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
  sensing.file = emptyTrackFile(false);
  sensing.contacts = NONE;
}

function forgetDeadThreats(world: World, sensing: Sensing, deaths: number): void {
  if (sensing.deathsKnown === deaths) return;
  sensing.deathsKnown = deaths;
  sensing.threats = sensing.threats.filter((id) => living(world, id));
}

/** Turns `reacted` on in the contacts whose delay is over. */
function react(sensing: Sensing, tick: number): void {
  sensing.nextReactionTick = Infinity;
  if (sensing.contacts.every(({ reacted }) => reacted)) return;
  sensing.contacts = sensing.contacts.map((contact) => {
    const dueTick = contact.firstSeenTick + sensing.reactionTicks;
    if (contact.reacted) return contact;
    if (tick >= dueTick) {
      sensing.file.flags[rowOf(sensing.file, contact.id)] |= Flag.REACTED;
      return Object.assign({}, contact, { reacted: true });
    }
    sensing.nextReactionTick = Math.min(sensing.nextReactionTick, dueTick);
    return contact;
  });
}
