import { clamp, lerp, noise } from '../../math';
import type { Goal, Score, Values } from './goal';
import type { FlightRunner } from './runner';

/** A parameter to vary, and the value that it starts from. */
export interface ParamRange {
  readonly name: string;
  readonly start: number;
  readonly min: number;
  readonly max: number;
}

export interface TuningPlan {
  /** `sweep` tries evenly spaced values of each parameter in turn; `optimise` searches them all together. */
  readonly method: 'sweep' | 'optimise';
  readonly ranges: readonly ParamRange[];
  /** Sets of values in each round. A sweep has a round for each parameter. */
  readonly candidates: number;
  /** Only for `optimise`. */
  readonly rounds: number;
  /** Flights for each candidate. Those of one round share their seeds and starts, so luck falls alike on all. */
  readonly runs: number;
  /** Flights for each of the starting and the best values, on seeds and starts that the search never saw. */
  readonly confirmRuns: number;
  readonly seed: number;
}

export interface Attempt extends Score {
  readonly round: number;
  readonly values: Values;
}

export interface Tuned {
  readonly attempts: readonly Attempt[];
  /** Both scored on the fresh seeds. */
  readonly start: Score & { readonly values: Values };
  readonly best: Score & { readonly values: Values };
  /** Whether the best values won so much more often that the two intervals do not meet. */
  readonly clearlyBetter: boolean;
}

type Round = (round: number, candidates: readonly Values[]) => Promise<Attempt[]>;

/** The best quarter of a round sets where the next one looks. */
const ELITE_SHARE = 0.25;
/** The search never narrows below this share of a parameter's range, since its scores are noisy. */
const NARROWEST = 0.08;

export function flightsOf({ method, ranges, candidates, rounds, runs, confirmRuns }: TuningPlan): number {
  return (method === 'sweep' ? ranges.length : rounds) * candidates * runs + 2 * confirmRuns;
}

/** Three significant digits, as a person would write it into a script. */
function tidy(value: number, { min, max }: ParamRange): number {
  return clamp(Number(value.toPrecision(3)), min, max);
}

function valuesOf(
  ranges: readonly ParamRange[],
  value: (range: ParamRange, place: number) => number,
): Values {
  return Object.fromEntries(ranges.map((range, place) => [range.name, tidy(value(range, place), range)]));
}

function ranked(attempts: readonly Attempt[]): Attempt[] {
  return attempts.toSorted((a, b) => b.fitness - a.fitness);
}

async function sweep({ ranges, candidates }: TuningPlan, start: Values, fly: Round): Promise<Values> {
  let best = start;
  for (const [round, range] of ranges.entries()) {
    const steps = Array.from({ length: candidates }, (_, step) =>
      tidy(lerp(range.min, range.max, step / (candidates - 1)), range),
    );
    // Of equals, the value nearest the start wins, so that a parameter that changes nothing stays about where it was.
    const nearestFirst = steps.sort((a, b) => Math.abs(a - range.start) - Math.abs(b - range.start));
    best = ranked(
      await fly(
        round,
        nearestFirst.map((value) => ({ ...best, [range.name]: value })),
      ),
    )[0].values;
  }
  return best;
}

/** The cross-entropy method: sample a box, keep the best few, and draw the next box around them. */
async function optimise(
  { ranges, candidates, rounds, seed }: TuningPlan,
  start: Values,
  fly: Round,
): Promise<Values> {
  let best = start;
  let box = ranges.map(({ min, max }) => ({ centre: (min + max) / 2, reach: (max - min) / 2 }));
  for (let round = 0; round < rounds; round++) {
    const draw = (candidate: number): Values =>
      valuesOf(
        ranges,
        (_, place) => box[place].centre + box[place].reach * noise(seed, candidate, round, place),
      );
    const attempts = await fly(round, [
      best,
      ...Array.from({ length: candidates - 1 }, (_, candidate) => draw(candidate)),
    ]);
    const elite = ranked(attempts).slice(0, Math.max(2, Math.round(ELITE_SHARE * candidates)));
    best = elite[0].values;
    box = ranges.map(({ name, min, max }) => {
      const values = elite.map((attempt) => attempt.values[name]);
      const centre = values.reduce((sum, value) => sum + value) / values.length;
      return { centre, reach: Math.max(Math.max(...values) - Math.min(...values), NARROWEST * (max - min)) };
    });
  }
  return best;
}

/** The result depends on the plan alone, not on the runner. `onAttempt` hears each candidate as it is scored. */
export async function tune(
  runner: FlightRunner,
  goal: Goal,
  plan: TuningPlan,
  onAttempt?: (attempt: Attempt) => void,
): Promise<Tuned> {
  const attempts: Attempt[] = [];
  let nextSeed = plan.seed;
  const fly: Round = async (round, candidates) => {
    const firstSeed = nextSeed;
    nextSeed += plan.runs;
    const scored = await Promise.all(
      candidates.map(async (values) => {
        const attempt = { round, values, ...(await goal.score(runner, values, firstSeed, plan.runs)) };
        onAttempt?.(attempt);
        return attempt;
      }),
    );
    attempts.push(...scored);
    return scored;
  };
  const from = Object.fromEntries(plan.ranges.map(({ name, start }) => [name, start]));
  const found = await (plan.method === 'sweep' ? sweep : optimise)(plan, from, fly);
  const [start, best] = await Promise.all(
    [from, found].map(async (values) => ({
      values,
      ...(await goal.score(runner, values, nextSeed, plan.confirmRuns)),
    })),
  );
  return { attempts, start, best, clearlyBetter: best.rate.low > start.rate.high };
}
