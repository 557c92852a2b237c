// The arena and the tuner hand out whole flights. A host decides where they are flown: here, or on other threads.
import type { Library } from '../../pack';
import { scoreOf } from '../expectations/tally';
import { flyTrial } from '../live/trial';
import type { RunSpec } from '../spec';
import { type BoutResult, flyBout } from './bout';
import type { Seats } from './seats';

/** Flies runs to their ends. Arguments and results are plain data. */
export interface FlightRunner {
  bout(spec: RunSpec, seats: Seats): Promise<BoutResult>;
  /** The run's score against its mission's expectations, from 0 to 1. */
  trial(spec: RunSpec): Promise<number>;
}

/** Flies on this thread. It is also what a worker exposes. */
export function localRunner(library: Library): FlightRunner {
  return {
    bout: async (spec, seats) => flyBout(library, spec, seats),
    trial: async (spec) => scoreOf(flyTrial(library, spec).verdicts),
  };
}

/** Gives each flight to the first of several runners that is free, and calls `onFlown` after each. */
export function pooledRunner(members: readonly FlightRunner[], onFlown: () => void = () => {}): FlightRunner {
  const idle = [...members];
  const waiting: ((member: FlightRunner) => void)[] = [];
  let served = 0;

  async function assign<Result>(flight: (member: FlightRunner) => Promise<Result>): Promise<Result> {
    const member = idle.pop() ?? (await new Promise<FlightRunner>((resolve) => waiting.push(resolve)));
    // After a failure the member is not handed on, so the flights in the queue are never started.
    const result = await flight(member);
    onFlown();
    if (served < waiting.length) waiting[served++](member);
    else idle.push(member);
    return result;
  }

  return {
    bout: (spec, seats) => assign((member) => member.bout(spec, seats)),
    trial: (spec) => assign((member) => member.trial(spec)),
  };
}
