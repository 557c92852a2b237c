// What several watchers ask of a craft.
import { altitudeOf, attitudeOf, degrees, dot, roofOf, TICKS_PER_SECOND, upAt } from '../../math';
import { scriptOf, type Trap } from '../../script';
import type { Entity, World } from '../../sim';
import type { Craft, Diagnosis, Sighting, Watcher } from './watcher';

/** Below this an aircraft is taxiing or falling, and its angles mean little. */
const FLYING_MPS = 30;

/** Whether it is an aircraft in the air. Only those have an up, a stall and a sideslip to get wrong. */
export function isFlying(self: Entity): self is Craft {
  const { motion } = self;
  return (
    self.def.flightModel?.kind === 'fixed-wing' &&
    motion !== null &&
    !motion.onGround &&
    motion.airspeedMps > FLYING_MPS
  );
}

/** So badly hurt that how it flies is no longer the pilot's doing. */
export function isCrippled({ damage }: Entity): boolean {
  const { controlFactor, engineOut, leftEngineOut, rightEngineOut } = damage;
  return controlFactor < 0.6 || engineOut || leftEngineOut || rightEngineOut;
}

export function isUpsideDown({ orientation, position }: Entity): boolean {
  return dot(roofOf(orientation), upAt(position)) < 0;
}

export function climbOf({ position, velocity }: Entity): number {
  return dot(velocity, upAt(position));
}

/** In whole degrees and metres, for a sentence. */
export function gaugesOf({ orientation, position }: Entity): {
  bank: number;
  pitch: number;
  altitude: number;
} {
  const { bank, pitch } = attitudeOf(orientation, position);
  return {
    bank: Math.abs(Math.round(degrees(bank))),
    pitch: Math.round(degrees(pitch)),
    altitude: Math.round(altitudeOf(position)),
  };
}

/** The diagnosis, tied to its line, if the craft's script has made this call within the last second. */
export function blame(self: Entity, world: World, trap: Trap, diagnosis: Diagnosis): Diagnosis | null {
  const use = scriptOf(self.controller)?.course.traps[trap];
  return use && world.tick - use.lastTick <= TICKS_PER_SECOND ? { ...diagnosis, source: use.source } : null;
}

interface Spell {
  readonly kind: string;
  /** For how many seconds the present condition may last unreported; null when it does not hold. */
  allowedS(self: Craft, world: World): number | null;
  describe(self: Craft, lastedS: number, world: World): Sighting;
}

/** A watcher for a condition of flight that is only wrong when it lasts. */
export function sustained({ kind, allowedS, describe }: Spell): Watcher<{ sinceTick: number | null }> {
  return {
    kind,
    remember: () => ({ sinceTick: null }),
    sample(memory, self, world) {
      const limitS = isFlying(self) && !isCrippled(self) ? allowedS(self, world) : null;
      memory.sinceTick = limitS === null ? null : (memory.sinceTick ?? world.tick);
      if (limitS === null || memory.sinceTick === null) return null;
      const lastedS = (world.tick - memory.sinceTick) / TICKS_PER_SECOND;
      return lastedS >= limitS
        ? { ...describe(self as Craft, Math.round(lastedS * 10) / 10, world), tick: memory.sinceTick }
        : null;
    },
  };
}
