import { TICKS_PER_SECOND } from '../../math';
import type { Library } from '../../pack';
import type { FlightLog } from '../flight-log/flight-log';
import { Run } from '../live/run';
import { type RunSpec, UnusableInput } from '../spec';
import { unpackReplay } from './container';
import { restorePacks } from './packs';
import { flightLogOf } from './track';

/** An opened .sortie file. Rerun it where `obstacle` is null and every tick agrees; else play its flight log. */
export interface Replay {
  /** It stops where the recording did. */
  readonly spec: RunSpec;
  /** The packs as they were when it was flown. */
  readonly library: Library;
  /** Why it cannot be rerun, as a sentence that names the pack. */
  readonly obstacle: string | null;
  readonly flightLog: FlightLog;
  /** The run's hash when it was flown. */
  readonly hash: string;
  /** Whether a rerun whose `rowHash` after this tick is this is still the same flight. */
  agrees(tick: number, rowHash: number): boolean;
}

/** Enough to tell on which tick two runs part: they would agree by chance on one tick in 65,536. */
export function checkpointOf(rowHash: number): number {
  return rowHash >>> 16;
}

function whyNotFlown(library: Library, spec: RunSpec): string | null {
  try {
    Run.start(library, spec);
    return null;
  } catch (error) {
    if (error instanceof UnusableInput) return error.message;
    throw error;
  }
}

/** `loaded` supplies terrain and models. Throws `UnusableInput` for a cut, altered or newer file. */
export function openReplay(file: Uint8Array, loaded: Library): Replay {
  const stored = unpackReplay(file);
  const { library, obstacle } = restorePacks(stored.packs, loaded);
  const spec = { ...stored.spec, seconds: Math.min(stored.spec.seconds, stored.ticks / TICKS_PER_SECOND) };
  return {
    spec,
    library,
    obstacle: obstacle ?? whyNotFlown(library, spec),
    flightLog: flightLogOf(stored),
    hash: stored.hash,
    agrees: (tick, rowHash) =>
      tick >= stored.checkpoints.length || stored.checkpoints[tick] === checkpointOf(rowHash),
  };
}
