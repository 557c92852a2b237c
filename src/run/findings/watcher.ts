import { altitudeOf, attitudeOf, degrees, dot, roofOf, TICKS_PER_SECOND, upAt } from '../../math';
import { scriptOf, type Trap } from '../../script';
import type { Entity, Motion, Rule, SourceLine, World, WorldEvent } from '../../sim';
import type { Member } from '../roster';
import type { Evidence } from './evidence';

/** Something that went wrong in a run, and what to do about it. */
export interface Finding {
  readonly kind: string;
  /** When it began. */
  readonly tick: number;
  readonly entity: number | null;
  /** The evidence. */
  readonly text: string;
  /** The likely cause. */
  readonly cause: string;
  readonly cure: string;
  readonly source: SourceLine | null;
  /** The name of the game's rule that brought it about, if one did. */
  readonly rule: string | null;
}

/** A cause and its cure, with the line at fault if that is known. */
export interface Diagnosis {
  readonly cause: string;
  readonly cure: string;
  readonly source?: SourceLine | null;
}

/** What a watcher reports. The tick is the present one unless it says otherwise. */
export interface Sighting extends Diagnosis {
  readonly text: string;
  readonly tick?: number;
  readonly rule?: Rule;
}

/** An entity that moves by itself. */
export type Craft = Entity & { readonly motion: Motion };

/** Craft are looked at this often. The number is odd, or a control that flips on every tick would seem steady. */
export const SAMPLE_TICKS = 5;

/**
 * Looks for one kind of finding. It has a memory for each entity, which is plain data, and never changes
 * the world. It reports an entity once, or as many times as `most` allows.
 */
export interface Watcher<Memory = unknown> {
  readonly kind: string;
  readonly most?: number;
  remember?(): Memory;
  /** Judges the mission before its first tick. */
  begin?(world: World): readonly Sighting[];
  /** Sees every entity but projectiles, once the controllers have decided. */
  sample?(memory: Memory, self: Entity, world: World): Sighting | null;
  /** Is shown what its script did, on the few ticks that are probed. */
  examine?(memory: Memory, self: Entity, evidence: Evidence, world: World): Sighting | null;
  /** Hears the events of an entity, its death included. */
  hear?(memory: Memory, self: Entity, event: WorldEvent, world: World): Sighting | null;
  /** Judges the run at its outcome, given all the craft that took part. */
  conclude?(craft: readonly Member[], world: World): Sighting | null;
}

// What several watchers ask of a craft.

/** Below this an aircraft is taxiing or falling, and its angles mean little. */
const FLYING_MPS = 30;

/** Whether it is a fixed-wing aircraft in the air. Only those have an up, a stall and a sideslip to get wrong. */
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
  const use = scriptOf(self.controller)?.status.traps[trap];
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
