// What the tuner tunes for: a way to score one set of values over some seeds and starts.
import type { RunSpec } from '../spec';
import type { FightResult } from './fight';
import type { FlightRunner } from './runner';
import { type Contestant, type Teams, withParams } from './teams';
import { rateOf } from './standings';
import { type Estimate, shareOf } from './statistics';
import {
  fightAll,
  nthFlight,
  pairingsOf,
  pointsOf,
  specOf,
  type StartMode,
  type Tournament,
} from './tournament';

export type Values = Readonly<Record<string, number>>;

export interface Score {
  /** The share of fights won, or of runs that met every expectation. */
  readonly rate: Estimate;
  /** From 0 to 1. It also rewards coming close, so that a search has a slope where nothing wins yet. */
  readonly fitness: number;
}

export interface Goal {
  /** A run in which the tuned script flies, and the objects that it flies there. */
  readonly sample: { readonly spec: RunSpec; readonly objects: readonly string[] };
  score(runner: FlightRunner, values: Values, firstSeed: number, runs: number): Promise<Score>;
}

/** The part of a fight's fitness that comes from how far ahead it ended. */
const HEALTH_SHARE = 0.25;

/** From -1 to 1: by a referee's scores, or else by the hit points left on each side. */
function leadOf({ scores, health }: FightResult, team: number): number {
  if (!scores) return health[team] - health[1 - team];
  return (scores[team] - scores[1 - team]) / (Math.abs(scores[0]) + Math.abs(scores[1]) || 1);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The tuner's starts lie this far on, so that those of the arena and of a comparison are fresh to what it finds. */
const TUNING_STARTS = 1_000_000;

function seriesOf(spec: RunSpec, starts: StartMode, seed: number): RunSpec {
  return { ...spec, seed, start: starts === 'varied' ? TUNING_STARTS : spec.start };
}

export function beating(
  spec: RunSpec,
  teams: Teams,
  line: string,
  opponent: Contestant,
  starts: StartMode = 'varied',
): Goal {
  const match = (params: Values, seed: number, runs: number): Tournament => ({
    spec: seriesOf(spec, starts, seed),
    teams,
    contestants: [{ name: 'tuned', line, params }, opponent],
    runs,
    starts,
  });
  const first = match({}, spec.seed, 1);
  return {
    sample: { spec: specOf(first, { ...pairingsOf(first)[0], start: spec.start }), objects: teams[0] },
    async score(runner, values, firstSeed, runs) {
      const tournament = match(values, firstSeed, runs);
      const fights = await fightAll(runner, tournament, pairingsOf(tournament));
      const fitnesses = fights.map((fight) => {
        const team = fight.between.indexOf(0);
        const edge = (1 + leadOf(fight, team)) / 2;
        return (1 - HEALTH_SHARE) * pointsOf(fight, team) + HEALTH_SHARE * edge;
      });
      return { rate: rateOf(fights, 0, Math.floor), fitness: mean(fitnesses) };
    },
  };
}

/** `spec` must already have the script flying the objects. */
export function meetingExpectations(
  spec: RunSpec,
  objects: readonly string[],
  starts: StartMode = 'varied',
): Goal {
  return {
    sample: { spec, objects },
    async score(runner, values, firstSeed, runs) {
      const tuned = withParams(seriesOf(spec, starts, firstSeed), objects, values);
      const trials = await Promise.all(
        Array.from({ length: runs }, (_, run) =>
          runner.trial({ ...tuned, ...nthFlight(tuned, starts, run) }),
        ),
      );
      const scores = trials.map(({ score }) => score);
      return { rate: shareOf(scores.filter((score) => score === 1).length, runs), fitness: mean(scores) };
    },
  };
}
