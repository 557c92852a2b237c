// Tournaments, comparisons, hunts and the tuner hand out whole flights. A host decides where they are flown: here, or
// on other threads.
import type { Library } from '../../pack';
import type { RunSpec } from '../spec';
import { type FightResult, flyFight } from './fight';
import type { Teams } from './teams';
import { flyWatchedTrial, type TrialResult, type TrialSpec } from './trial';

/** Flies runs to their ends. Arguments and results are plain data. */
export interface FlightRunner {
  fight(spec: RunSpec, teams: Teams): Promise<FightResult>;
  trial(spec: TrialSpec): Promise<TrialResult>;
}

export interface FlightPool extends FlightRunner {
  /** How many flights it flies at once. */
  readonly size: number;
}

/** Flies on this thread. It is also what a worker exposes. */
export function localRunner(library: Library): FlightRunner {
  return {
    fight: async (spec, teams) => flyFight(library, spec, teams),
    trial: async (spec) => flyWatchedTrial(library, spec),
  };
}

/** As much of an `AbortSignal` as the core needs. */
interface CancelSignal {
  throwIfAborted(): void;
}

/**
 * Gives each flight to the first runner that is free, and calls `onFlown` after each. Once `signal` is aborted no
 * flight starts, and the work rejects with its reason as soon as one that is under way ends.
 */
export function pooledRunner(
  members: readonly FlightRunner[],
  onFlown: () => void = () => {},
  signal?: CancelSignal,
): FlightPool {
  const idle = [...members];
  const waiting: ((member: FlightRunner) => void)[] = [];
  let served = 0;

  async function assign<Result>(flight: (member: FlightRunner) => Promise<Result>): Promise<Result> {
    signal?.throwIfAborted();
    const member = idle.pop() ?? (await new Promise<FlightRunner>((resolve) => waiting.push(resolve)));
    // After a failure the member is not handed on, so the flights in the queue are never started.
    const result = await flight(member);
    signal?.throwIfAborted();
    onFlown();
    if (served < waiting.length) waiting[served++](member);
    else idle.push(member);
    return result;
  }

  return {
    size: members.length,
    fight: (spec, teams) => assign((member) => member.fight(spec, teams)),
    trial: (spec) => assign((member) => member.trial(spec)),
  };
}
