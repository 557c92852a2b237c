import { clamp, lerp, noise } from '../../math';
import type { Goal, Score, Values } from './goal';
import type { FlightRunner } from './runner';

/** A parameter to vary, and the value that it starts from. */
export interface Dial {
  readonly name: string;
  readonly start: number;
  readonly min: number;
  readonly max: number;
}

export interface Study {
  /** `sweep` tries evenly spaced values of each dial in turn; `optimise` searches them all together. */
  readonly method: 'sweep' | 'optimise';
  readonly dials: readonly Dial[];
  /** Sets of values in each round. A sweep has a round for each dial. */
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
/** The search never narrows below this share of a dial's range, since its scores are noisy. */
const NARROWEST = 0.08;

export function flightsOf({ method, dials, candidates, rounds, runs, confirmRuns }: Study): number {
  return (method === 'sweep' ? dials.length : rounds) * candidates * runs + 2 * confirmRuns;
}

/** Three significant digits, as a person would write it into a script. */
function tidy(value: number, { min, max }: Dial): number {
  return clamp(Number(value.toPrecision(3)), min, max);
}

function valuesOf(dials: readonly Dial[], value: (dial: Dial, place: number) => number): Values {
  return Object.fromEntries(dials.map((dial, place) => [dial.name, tidy(value(dial, place), dial)]));
}

function ranked(attempts: readonly Attempt[]): Attempt[] {
  return attempts.toSorted((a, b) => b.fitness - a.fitness);
}

async function sweep({ dials, candidates }: Study, start: Values, fly: Round): Promise<Values> {
  let best = start;
  for (const [round, dial] of dials.entries()) {
    const steps = Array.from({ length: candidates }, (_, step) =>
      tidy(lerp(dial.min, dial.max, step / (candidates - 1)), dial),
    );
    // Of equals, the value nearest the start wins, so that a dial that changes nothing stays about where it was.
    const nearestFirst = steps.sort((a, b) => Math.abs(a - dial.start) - Math.abs(b - dial.start));
    best = ranked(
      await fly(
        round,
        nearestFirst.map((value) => ({ ...best, [dial.name]: value })),
      ),
    )[0].values;
  }
  return best;
}

/** The cross-entropy method: sample a box, keep the best few, and draw the next box around them. */
async function optimise(
  { dials, candidates, rounds, seed }: Study,
  start: Values,
  fly: Round,
): Promise<Values> {
  let best = start;
  let box = dials.map(({ min, max }) => ({ centre: (min + max) / 2, reach: (max - min) / 2 }));
  for (let round = 0; round < rounds; round++) {
    const draw = (candidate: number): Values =>
      valuesOf(
        dials,
        (_, place) => box[place].centre + box[place].reach * noise(seed, candidate, round, place),
      );
    const attempts = await fly(round, [
      best,
      ...Array.from({ length: candidates - 1 }, (_, candidate) => draw(candidate)),
    ]);
    const elite = ranked(attempts).slice(0, Math.max(2, Math.round(ELITE_SHARE * candidates)));
    best = elite[0].values;
    box = dials.map(({ name, min, max }) => {
      const values = elite.map((attempt) => attempt.values[name]);
      const centre = values.reduce((sum, value) => sum + value) / values.length;
      return { centre, reach: Math.max(Math.max(...values) - Math.min(...values), NARROWEST * (max - min)) };
    });
  }
  return best;
}

/** The result depends on the study alone, not on the runner. `onAttempt` hears each candidate as it is scored. */
export async function tune(
  runner: FlightRunner,
  goal: Goal,
  study: Study,
  onAttempt?: (attempt: Attempt) => void,
): Promise<Tuned> {
  const attempts: Attempt[] = [];
  let nextSeed = study.seed;
  const fly: Round = async (round, candidates) => {
    const firstSeed = nextSeed;
    nextSeed += study.runs;
    const scored = await Promise.all(
      candidates.map(async (values) => {
        const attempt = { round, values, ...(await goal.score(runner, values, firstSeed, study.runs)) };
        onAttempt?.(attempt);
        return attempt;
      }),
    );
    attempts.push(...scored);
    return scored;
  };
  const from = Object.fromEntries(study.dials.map(({ name, start }) => [name, start]));
  const found = await (study.method === 'sweep' ? sweep : optimise)(study, from, fly);
  const [start, best] = await Promise.all(
    [from, found].map(async (values) => ({
      values,
      ...(await goal.score(runner, values, nextSeed, study.confirmRuns)),
    })),
  );
  return { attempts, start, best, clearlyBetter: best.rate.low > start.rate.high };
}
