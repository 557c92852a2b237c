// What verdicts add up to: for one run, and over many seeds.
import type { Source } from '../../pack';
import type { FileCoverage } from '../../script';
import type { Verdict } from './expectation';

/** The verdicts of one flight. */
export interface Trial {
  readonly seed: number;
  /** 0 if absent. */
  readonly start?: number;
  readonly verdicts: readonly Verdict[];
  /** If its spec asked for it. */
  readonly coverage?: readonly FileCoverage[];
}

/** One expectation, over all the seeds that were flown. */
export interface Tally {
  readonly name: string;
  readonly source: Source;
  readonly passed: boolean;
  readonly passes: number;
  /** Why no flight could judge it, if none could. It then counts as passed. */
  readonly skipped: string | null;
  /** The fewest passes that will do. */
  readonly needed: number;
  readonly failures: readonly (Verdict & { readonly seed: number; readonly start: number })[];
}

/** A failure is worth at most this much of a pass, so that no near miss outscores meeting an expectation. */
const NEAR_MISS = 0.5;

/** 0..1, and 1 only if all pass. Near misses count for something, so that a tuner has a slope to climb. */
export function scoreOf(verdicts: readonly Pick<Verdict, 'status' | 'credit'>[]): number {
  const points = verdicts.reduce(
    (sum, { status, credit }) => sum + (status === 'pass' ? 1 : NEAR_MISS * credit),
    0,
  );
  return verdicts.length > 0 ? points / verdicts.length : 0;
}

/** The failure that came first. One that only the end of the run decided comes last. */
export function firstFailure(verdicts: readonly Verdict[]): Verdict | undefined {
  const when = ({ tick }: Verdict): number => tick ?? Number.MAX_SAFE_INTEGER;
  return verdicts.filter(({ status }) => status === 'fail').sort((a, b) => when(a) - when(b))[0];
}

/** A verdict that a run left pending has not passed. */
export function tallyOf(trials: readonly Trial[]): Tally[] {
  return (trials[0]?.verdicts ?? []).map(({ name, source, passRate }, place) => {
    const failures = trials
      .map(({ seed, start = 0, verdicts }) => ({ ...verdicts[place], seed, start }))
      .filter(({ status }) => status !== 'pass');
    const passes = trials.length - failures.length;
    // 0.7 × 10 is a hair over 7.
    const needed = Math.ceil(passRate * trials.length - 1e-9);
    const isSkipped = trials.every(({ verdicts }) => verdicts[place].skipped);
    const skipped = isSkipped ? trials[0].verdicts[place].detail : null;
    return { name, source, passed: passes >= needed, passes, needed, skipped, failures };
  });
}
