import type { Crew } from './crew';

/** Gives each flight to the first of several crews that is free, and calls `onFlown` after each. */
export function pooledCrew(members: readonly Crew[], onFlown: () => void = () => {}): Crew {
  const idle = [...members];
  const waiting: ((member: Crew) => void)[] = [];
  let served = 0;

  async function assign<Result>(flight: (member: Crew) => Promise<Result>): Promise<Result> {
    const member = idle.pop() ?? (await new Promise<Crew>((resolve) => waiting.push(resolve)));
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
