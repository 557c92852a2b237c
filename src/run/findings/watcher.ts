import type { Entity, Motion, SourceLine, World, WorldEvent } from '../../sim';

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
  /** Sees every entity but projectiles, once the controllers have decided. */
  sample?(memory: Memory, self: Entity, world: World): Sighting | null;
  /** Hears the events of an entity, its death included. */
  hear?(memory: Memory, self: Entity, event: WorldEvent, world: World): Sighting | null;
  /** Judges the run at its outcome, given all the craft that took part. */
  conclude?(craft: readonly { readonly alive: boolean }[], world: World): Sighting | null;
}
