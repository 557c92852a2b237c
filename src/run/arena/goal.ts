// What the tuner tunes for: a way to score one set of values over some seeds.
import type { RunSpec } from '../spec';
import type { FlightRunner } from './runner';
import { type Contestant, type Seats, withParams } from './seats';
import { type Estimate, shareOf } from './statistics';
import { fightAll, pairingsOf, specOf, type Tournament } from './tournament';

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

/** The part of a fight's fitness that comes from the hit points left on each side. */
const HEALTH_SHARE = 0.25;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function beating(spec: RunSpec, seats: Seats, line: string, opponent: Contestant): Goal {
  const match = (params: Values, seed: number, runs: number): Tournament => ({
    spec: { ...spec, seed },
    seats,
    contestants: [{ name: 'tuned', line, params }, opponent],
    runs,
  });
  const first = match({}, spec.seed, 1);
  return {
    sample: { spec: specOf(first, pairingsOf(first)[0]), objects: seats[0] },
    async score(runner, values, firstSeed, runs) {
      const tournament = match(values, firstSeed, runs);
      const fights = (await fightAll(runner, tournament, pairingsOf(tournament))).map(
        ({ between, winner, health }) => {
          const seat = between.indexOf(0);
          return {
            points: winner === null ? 0.5 : +(winner === seat),
            edge: (1 + health[seat] - health[1 - seat]) / 2,
          };
        },
      );
      return {
        rate: shareOf(fights.filter(({ points }) => points === 1).length, runs),
        fitness: mean(fights.map(({ points, edge }) => (1 - HEALTH_SHARE) * points + HEALTH_SHARE * edge)),
      };
    },
  };
}

/** `spec` must already have the script in the objects' seats. */
export function meetingExpectations(spec: RunSpec, objects: readonly string[]): Goal {
  return {
    sample: { spec, objects },
    async score(runner, values, firstSeed, runs) {
      const tuned = withParams(spec, objects, values);
      const scores = await Promise.all(
        Array.from({ length: runs }, (_, run) => runner.trial({ ...tuned, seed: (firstSeed + run) >>> 0 })),
      );
      return { rate: shareOf(scores.filter((score) => score === 1).length, runs), fitness: mean(scores) };
    },
  };
}
