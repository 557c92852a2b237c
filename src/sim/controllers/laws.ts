// The pieces that built-in controllers are made of. Each gives a few controls, to be spread together.
import {
  addScaled,
  altitudeOf,
  bankOf,
  clamp,
  cos,
  distance,
  dot,
  length,
  limit,
  pitchOf,
  subtract,
  TICK_S,
  unit,
  upAt,
  type WorldVector,
} from '../../math';
import { contactOn } from '../sensors/sensing';
import { cheapest, hostileContacts } from '../weapons/designation';
import { NONE } from '../world/annotations';
import { type Controller, controllerOf, type Controls, NEUTRAL } from '../world/controller';
import type { Entity } from '../world/entity';
import type { Contact } from '../world/sensor-state';
import type { World } from '../world/world';
import {
  bankToTurnAileron,
  coordinatedRudder,
  elevatorForAltitudeHold,
  elevatorFromPitchError,
  measureHeadingError,
  pitchErrorFromAltitude,
  rudderToCoordinate,
  sideslip,
  turnAileron,
} from './guidance';

/** The controls that a law sets; the rest are neutral. */
export type Command = Partial<Controls>;

/** The heights above ground at which the terrain floor takes over. */
export const FLOOR_M = { navigation: 60, combat: 300 } as const;

const SLOW_FLOOR = { belowMps: 160, climbM: 50 };

export const FULL_POWER: Command = { throttle: 1, afterburner: true };

/**
 * A controller that flies by a law, above a terrain floor. While the law gives null, as it does with nothing
 * to steer by, every control is neutral, the throttle too, and the floor does not help.
 */
export function pilotOf<Memory>(
  label: string,
  floorM: number,
  memory: Memory,
  law: (memory: Memory, self: Entity, world: World) => Command | null,
): Controller {
  return controllerOf(label, memory, (kept, self, world) => {
    self.annotations.headingErrors = NONE;
    const command = law(kept, self, world);
    return command ? { ...NEUTRAL, ...(terrainFloor(self, world, floorM) ?? command) } : NEUTRAL;
  });
}

function pullUp({ orientation, position, velocity }: Entity, { stage }: World): number {
  if (stage.rules.slowTerrainFloor && length(velocity) < SLOW_FLOOR.belowMps)
    return elevatorForAltitudeHold(orientation, position, velocity, altitudeOf(position) + SLOW_FLOOR.climbM);
  return clamp(5300 / dot(velocity, velocity), 0.1, 0.3);
}

/** Below the floor: full throttle, wings level, and only then a pull. Null above it, and for what does not fly. */
function terrainFloor(self: Entity, world: World, floorM: number): Command | null {
  if (!self.motion || self.def.category === 'naval_vehicle' || self.motion.heightM >= floorM) return null;
  const bank = bankOf(self.orientation, upAt(self.position));
  const elevator = cos(bank) > 0.5 ? pullUp(self, world) : 0;
  return { throttle: 1, aileron: limit(-2 * bank, 1), rudder: balance(self), elevator };
}

/** The heading error to a point, which the entity then shows. */
export function errorTo(self: Entity, point: WorldVector): number {
  const measured = measureHeadingError(self.orientation, self.position, point);
  self.annotations.headingErrors = [measured];
  return measured.error;
}

function balance({ orientation, velocity }: Entity): number {
  return rudderToCoordinate(sideslip(orientation, velocity));
}

/** A balanced turn that holds its bank. */
export function turn(self: Entity, error: number, maxBank: number): Command {
  return {
    aileron: turnAileron(self.orientation, self.position, error, undefined, maxBank),
    rudder: balance(self),
  };
}

/** Rolls for as long as there is an error. */
export function roll(error: number): Pick<Controls, 'aileron' | 'rudder'> {
  const aileron = bankToTurnAileron(error);
  return { aileron, rudder: coordinatedRudder(aileron) };
}

/** Turns toward a point, and pitches toward its altitude. */
export function steer(self: Entity, point: WorldVector, maxBank: number): Command {
  const climbM = altitudeOf(point) - altitudeOf(self.position);
  const elevator = elevatorFromPitchError(pitchErrorFromAltitude(self.orientation, self.position, climbM));
  return { ...turn(self, errorTo(self, point), maxBank), elevator };
}

/** What the altitude hold keeps between ticks, to damp itself. */
export interface Damper {
  lastPitch: number;
  lastTick: number;
}

export function createDamper(): Damper {
  return { lastPitch: 0, lastTick: -Infinity };
}

/** The elevator that holds an altitude. The pitch rate counts as 0 unless it also ran on the tick before. */
export function hold(self: Entity, tick: number, damper: Damper, altitudeM: number): number {
  const { orientation, position, velocity } = self;
  const pitch = pitchOf(orientation, upAt(position));
  const rate = damper.lastTick === tick - 1 ? (pitch - damper.lastPitch) / TICK_S : 0;
  damper.lastPitch = pitch;
  damper.lastTick = tick;
  return elevatorForAltitudeHold(orientation, position, velocity, altitudeM, undefined, undefined, rate);
}

// What the controllers that fight share: they know a target only as their own sensors last saw it.

/** Picks the contact to fly by on this tick. */
export type TargetPicker = (self: Entity, world: World) => Contact | null;

export function fixedTarget({ id }: Entity): TargetPicker {
  return (self) => contactOn(self, id);
}

export function nearestHostile(world: World, self: Entity, point: WorldVector): Contact | null {
  return cheapest(hostileContacts(world, self), ({ position }) => distance(position, point));
}

export function hasHostileWithin(world: World, self: Entity, point: WorldVector, rangeM: number): boolean {
  return hostileContacts(world, self).some(({ position }) => distance(position, point) <= rangeM);
}

/** Flies by the seconds since it began. */
export function manoeuvre(
  label: string,
  law: (elapsedS: number, self: Entity, world: World) => Command | null,
): Controller {
  return pilotOf(label, FLOOR_M.combat, { ticks: 0 }, (clock, self, world) =>
    law(clock.ticks++ * TICK_S, self, world),
  );
}

/** Flies by a contact. With none, every control is neutral. */
export function engagement(
  label: string,
  target: TargetPicker,
  law: (self: Entity, contact: Contact, elapsedS: number, world: World) => Command | null,
): Controller {
  return manoeuvre(label, (elapsedS, self, world) => {
    const contact = target(self, world);
    return contact && law(self, contact, elapsedS, world);
  });
}

/** Where the contact will be after `factor` times the time to close with it. A negative factor looks back. */
export function offsetPoint(self: Entity, { position, velocity }: Contact, factor: number): WorldVector {
  const closingMps = dot(subtract(self.velocity, velocity), unit(subtract(position, self.position)));
  const closeS = Math.min(distance(position, self.position) / Math.max(closingMps, 10), 30);
  return addScaled(position, velocity, factor * closeS);
}
