// From a start that fails to the simplest that fails in the same way: as few variables as can be differ from the
// mission as written, by round amounts that are as small as can be.
import type { FlightRunner } from '../arena/runner';
import type { Failure } from '../arena/trial';
import type { StartValues } from '../spec';
import { roundStep, roundTo, type StartVariable } from '../starts/variables';
import { type Candidate, type Hunt, specOfCandidate } from './search';

export interface Shrunk extends Candidate {
  readonly failure: Failure;
  /** For a variable that has one, the next round value toward the mission's own, at which the flight does not fail. */
  readonly passing: StartValues;
  readonly flights: number;
}

/** A failure late in a dogfight depends on everything, and would use any number of flights. */
const MOST_FLIGHTS = 60;
/** A range is cut into about this many round values or, if none of those fails, this many. */
const GRIDS = [8, 40];

class Shrinker {
  private readonly tried = new Map<string, 'passes' | 'doomed'>();
  flights = 0;

  constructor(
    private readonly runner: FlightRunner,
    private readonly hunt: Hunt,
    public best: Candidate,
    public failure: Failure,
  ) {}

  /** Those that still differ from the mission. */
  get changed(): StartVariable[] {
    return this.hunt.variables.filter(({ id }) => id in this.best.values);
  }

  /** Flies the best with a change, and keeps that if it still fails. */
  async attempt(change: Partial<Candidate>): Promise<'fails' | 'passes' | 'doomed' | 'spent'> {
    const candidate = { ...this.best, ...change };
    const key = JSON.stringify(candidate);
    if (key === JSON.stringify(this.best)) return 'fails';
    if (this.tried.has(key)) return this.tried.get(key)!;
    if (this.flights >= MOST_FLIGHTS) return 'spent';
    const { cause } = this.failure;
    const { failures, hazard } = await this.runner.trial({
      ...specOfCandidate(this.hunt, candidate),
      until: cause,
    });
    if (!hazard) this.flights++;
    const failure = failures.find((each) => each.cause === cause);
    if (!failure) return this.tried.set(key, hazard ? 'doomed' : 'passes').get(key)!;
    [this.best, this.failure] = [candidate, failure];
    return 'fails';
  }

  /** Puts these variables back as written: all at once if that still fails, and otherwise half by half. */
  async restore(variables: readonly StartVariable[]): Promise<void> {
    const kept = Object.entries(this.best.values).filter(([key]) => !variables.some(({ id }) => id === key));
    if ((await this.attempt({ values: Object.fromEntries(kept) })) === 'fails' || variables.length < 2)
      return;
    const half = variables.length >> 1;
    await this.restore(variables.slice(half));
    await this.restore(variables.slice(0, half));
  }

  set(id: string, value: number): ReturnType<Shrinker['attempt']> {
    return this.attempt({ values: { ...this.best.values, [id]: value } });
  }

  /**
   * Two variables may only add up to what one could do alone, as a low start and a low enemy do. So it tries each by
   * itself, at the end of its range that it already leans to.
   */
  async isolate(): Promise<void> {
    for (const { id, written, min, max } of this.changed) {
      const value = this.best.values[id] < written ? min : max;
      if ((await this.attempt({ values: { [id]: value } })) === 'fails') return;
    }
  }

  /** Finds, by halving, the round value nearest to the mission's own that still fails. It gives the next, if that passed. */
  async round(variable: StartVariable): Promise<StartValues> {
    const { id, written, min, max } = variable;
    for (const parts of GRIDS) {
      const value = this.best.values[id];
      const step = Math.sign(value - written) * roundStep(variable, parts);
      if (step === 0) break;
      // From the first round value past the written one, to the first that is at or past the failing one.
      const [first, last] = [Math.floor(written / step) + 1, Math.ceil(value / step - 1e-9)];
      const grid = Array.from({ length: last - first + 1 }, (_, n) =>
        roundTo((first + n) * step, Math.abs(step)),
      ).filter((each) => each >= min && each <= max);
      let [passes, fails] = [-1, grid.length];
      let flown = false;
      while (fails - passes > 1) {
        const middle = (passes + fails) >> 1;
        const outcome = await this.set(id, grid[middle]);
        if (outcome === 'fails') fails = middle;
        else [passes, flown] = [middle, outcome === 'passes'];
      }
      if (fails < grid.length) return flown ? { [id]: grid[passes] } : {};
    }
    return {};
  }
}

export async function shrink(
  runner: FlightRunner,
  hunt: Hunt,
  found: Candidate,
  failure: Failure,
): Promise<Shrunk> {
  const shrinker = new Shrinker(runner, hunt, found, failure);
  await shrinker.attempt({ seed: hunt.spec.seed });
  if (found.values.filling) await shrinker.set('filling', 0);
  // One variable may be needed only while another is there, so it goes on until none can be put back.
  for (let count = Infinity; shrinker.changed.length < count;) {
    count = shrinker.changed.length;
    await shrinker.restore(shrinker.changed);
  }
  if (shrinker.changed.length > 2) await shrinker.isolate();
  await shrinker.attempt({ seed: hunt.spec.seed });
  let passing: StartValues = {};
  for (const variable of shrinker.changed) {
    const before = shrinker.best;
    const limit = await shrinker.round(variable);
    // What passed beside another value of this variable may not pass now.
    passing = { ...(shrinker.best === before && passing), ...limit };
  }
  return { ...shrinker.best, failure: shrinker.failure, passing, flights: shrinker.flights };
}
