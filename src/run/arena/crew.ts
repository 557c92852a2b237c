// The arena and the tuner hand out whole flights. A host decides where they are flown: here, or on other threads.
import type { Library } from '../../pack';
import { flyTrial, scoreOf } from '../expectations';
import type { RunSpec } from '../spec';
import { type BoutResult, flyBout } from './bout';
import type { Seats } from './seats';

/** Flies runs to their ends. Arguments and results are plain data. */
export interface Crew {
  bout(spec: RunSpec, seats: Seats): Promise<BoutResult>;
  /** The run's score against its mission's expectations, from 0 to 1. */
  trial(spec: RunSpec): Promise<number>;
}

/** A crew of one, on this thread. It is also what a worker exposes. */
export function soloCrew(library: Library): Crew {
  return {
    bout: async (spec, seats) => flyBout(library, spec, seats),
    trial: async (spec) => scoreOf(flyTrial(library, spec).verdicts),
  };
}
