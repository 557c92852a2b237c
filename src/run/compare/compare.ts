// Whether a change to a pilot helped. Each round flies the old and the new version from one start, with one seed, and
// the `sequential-test` stops the rounds as soon as their differences give a clear answer. `summary` words that, and
// `versions` loads two versions of a pack side by side.
import type { FlightPool, FlightRunner } from '../arena/runner';
import { type Contestant, withContestant, type Teams } from '../arena/teams';
import type { Estimate } from '../arena/statistics';
import { isInShard, nthFlight, pointsOf, type Shard, type StartMode } from '../arena/tournament';
import type { RunSpec, StartValues } from '../spec';
import { SequentialMean } from './sequential-test';

/** The same task, set to each version. */
export interface Matchup {
  /** What tells it from the others, such as "as blue against ace". It may be empty. */
  readonly label: string;
  readonly old: RunSpec;
  readonly new: RunSpec;
  /** The fight, and the team that the versions fly in it. Null to go by the mission's expectations. */
  readonly fight: { readonly teams: Teams; readonly team: number } | null;
}

/** All that a verdict depends on, besides the rounds. */
export interface ComparisonTerms {
  readonly goal: 'each-other' | 'opponents' | 'expectations';
  /** Of the matchups, which take turns. */
  readonly labels: readonly string[];
  /** It gives up after this many. A round is two. */
  readonly maxFights: number;
  /** An effect that is surely smaller than this share is `same`. */
  readonly margin: number;
}

export interface Comparison extends ComparisonTerms {
  readonly matchups: readonly Matchup[];
  readonly starts: StartMode;
}

export const DEFAULT_MAX_FIGHTS = 2000;

/** Fights are noisy, and a narrower margin would take four times as many. */
export const DEFAULT_MARGINS = { 'each-other': 0.1, opponents: 0.1, expectations: 0.05 };

function comparisonOf(goal: Comparison['goal'], matchups: readonly Matchup[]): Comparison {
  const labels = matchups.map(({ label }) => label);
  return {
    goal,
    matchups,
    labels,
    starts: 'varied',
    maxFights: DEFAULT_MAX_FIGHTS,
    margin: DEFAULT_MARGINS[goal],
  };
}

export interface Versions {
  readonly old: Contestant;
  readonly new: Contestant;
}

/** Against each opponent from each side in turn or, with no opponents, against each other from both sides. */
export function fightComparison(
  spec: RunSpec,
  teams: Teams,
  versions: Versions,
  opponents: readonly Contestant[],
): Comparison {
  const fight = (team: number, own: Contestant, enemy: Contestant): RunSpec =>
    withContestant(withContestant(spec, teams[team], own), teams[1 - team], enemy);
  if (opponents.length === 0) {
    const [old, changed] = [fight(0, versions.old, versions.new), fight(0, versions.new, versions.old)];
    return comparisonOf('each-other', [
      { label: `as ${teams[0][0]}`, old, new: changed, fight: { teams, team: 0 } },
    ]);
  }
  const matchups = opponents.flatMap((opponent) =>
    [0, 1].map((team) => ({
      label: `as ${teams[team][0]}${opponents.length > 1 ? ` against ${opponent.name}` : ''}`,
      old: fight(team, versions.old, opponent),
      new: fight(team, versions.new, opponent),
      fight: { teams, team },
    })),
  );
  return comparisonOf('opponents', matchups);
}

/** Each pair of specs is one mission, with the versions already in it. */
export function expectationComparison(missions: readonly Omit<Matchup, 'fight'>[]): Comparison {
  return comparisonOf(
    'expectations',
    missions.map((mission) => ({ ...mission, fight: null })),
  );
}

/** How one version did in one round. */
export interface VersionResult {
  /** 1 for a win or for meeting every expectation, and a half for a draw. */
  readonly points: number;
  /** "won", "lost", "passed", or what failed. */
  readonly text: string;
  /** A script error of the version that flew. */
  readonly error: string | null;
}

export interface Round {
  readonly number: number;
  readonly seed: number;
  readonly start: number;
  readonly values: StartValues;
  readonly old: VersionResult;
  readonly new: VersionResult;
  /** From -1 to 1, and positive if the new version did better. Where it is not 0, the result flipped. */
  readonly change: number;
  /** Whether the two flights were the same, tick for tick. */
  readonly identical: boolean;
}

/** The two runs of a round, to fly or to watch. */
export function specsOf({ matchups, starts }: Comparison, number: number): Pick<Matchup, 'old' | 'new'> {
  const matchup = matchups[number % matchups.length];
  const flight = nthFlight(matchup.new, starts, number);
  return { old: { ...matchup.old, ...flight }, new: { ...matchup.new, ...flight } };
}

async function flyVersion(runner: FlightRunner, spec: RunSpec, fight: Matchup['fight']) {
  if (fight) {
    const { values, hash, ...outcome } = await runner.fight(spec, fight.teams);
    const points = pointsOf(outcome, fight.team);
    const score = outcome.scores ? ` ${outcome.scores[fight.team]} to ${outcome.scores[1 - fight.team]}` : '';
    const result = {
      points,
      text: ['lost', 'drew', 'won'][2 * points] + score,
      error: outcome.errors[fight.team],
    };
    return { values, hash, result, merit: points };
  }
  const { values, hash, misses, failures } = await runner.trial(spec);
  const text = misses === 0 ? 'passed' : (failures[0]?.headline ?? 'failed');
  const error = failures.find(({ kind }) => kind === 'script-error')?.detail ?? null;
  return { values, hash, result: { points: Number(misses === 0), text, error }, merit: -misses };
}

async function flyRound(runner: FlightRunner, comparison: Comparison, number: number): Promise<Round> {
  const { fight } = comparison.matchups[number % comparison.matchups.length];
  const specs = specsOf(comparison, number);
  const [before, after] = await Promise.all(
    [specs.old, specs.new].map((spec) => flyVersion(runner, spec, fight)),
  );
  const gain = after.merit - before.merit;
  return {
    number,
    seed: specs.new.seed,
    start: specs.new.start,
    values: after.values,
    old: before.result,
    new: after.result,
    change: fight ? gain : Math.sign(gain),
    identical: before.hash === after.hash && gain === 0,
  };
}

export interface ComparisonResult {
  readonly verdict: 'better' | 'worse' | 'same' | 'undecided';
  /**
   * As a share, with its 95% interval. Against each other, the new version's score above a half. Against opponents, its
   * score less the old one's. Against expectations, the starts on which it meets more, less those on which it meets fewer.
   */
  readonly effect: Estimate;
  /** Whether every round's two flights were the same. */
  readonly identical: boolean;
  /** Those that count, in order. */
  readonly rounds: readonly Round[];
}

export function maxRoundsOf({ maxFights }: ComparisonTerms): number {
  return Math.ceil(maxFights / 2);
}

/** Takes rounds in their order, and says when to stop. */
class StoppingRule {
  private readonly rounds: Round[] = [];
  private readonly mean = new SequentialMean();

  constructor(private readonly terms: ComparisonTerms) {}

  /** True once no more are needed. Only whole turns of the matchups are judged, so that each has an equal say. */
  add(round: Round): boolean {
    const count = this.rounds.push(round);
    this.mean.add(round.change);
    if (count >= maxRoundsOf(this.terms)) return true;
    return count % this.terms.labels.length === 0 && this.verdictOn(this.effect) !== 'undecided';
  }

  get result(): ComparisonResult {
    const { effect, rounds } = this;
    const identical = rounds.length > 0 && rounds.every((round) => round.identical);
    return { verdict: identical ? 'same' : this.verdictOn(effect), effect, identical, rounds: [...rounds] };
  }

  private get effect(): Estimate {
    // Against each other, what one gains the other loses, so a round counts the change twice.
    const scale = this.terms.goal === 'each-other' ? 0.5 : 1;
    const { value, low, high } = this.mean.estimate;
    return { value: scale * value, low: scale * low, high: scale * high };
  }

  private verdictOn({ low, high }: Estimate): ComparisonResult['verdict'] {
    if (low > 0) return 'better';
    if (high < 0) return 'worse';
    return Math.max(-low, high) < this.terms.margin ? 'same' : 'undecided';
  }
}

/**
 * Rounds are flown a few ahead but judged in order, so the result never depends on the size of the pool. `onRound`
 * hears how things stand after each.
 */
export async function compare(
  pool: FlightPool,
  comparison: Comparison,
  onRound?: (soFar: ComparisonResult) => void,
): Promise<ComparisonResult> {
  const rule = new StoppingRule(comparison);
  const ahead: Promise<Round>[] = [];
  let fail: (error: unknown) => void;
  // A pool starts nothing after a failure, so one in a later round must end the wait for an earlier.
  const failure = new Promise<never>((_, reject) => (fail = reject));
  for (let next = 0, over = false; !over;) {
    while (ahead.length < 3 * pool.size - 2 && next < maxRoundsOf(comparison)) {
      const round = flyRound(pool, comparison, next++);
      round.catch(fail!);
      ahead.push(round);
    }
    over = rule.add(await Promise.race([ahead.shift()!, failure]));
    onRound?.(rule.result);
  }
  return rule.result;
}

/** A shard cannot know when the others have seen enough, so it flies its share of every round. */
export function flyComparisonShard(
  runner: FlightRunner,
  comparison: Comparison,
  shard: Shard,
): Promise<Round[]> {
  const numbers = Array.from({ length: maxRoundsOf(comparison) }, (_, number) => number);
  return Promise.all(
    numbers
      .filter((number) => isInShard(number, shard))
      .map((number) => flyRound(runner, comparison, number)),
  );
}

/** What `compare` gives, from rounds that were flown beforehand. */
export function judgeRounds(terms: ComparisonTerms, rounds: readonly Round[]): ComparisonResult {
  const rule = new StoppingRule(terms);
  rounds.toSorted((a, b) => a.number - b.number).some((round) => rule.add(round));
  return rule.result;
}
