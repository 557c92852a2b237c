import { type RunSpec, UnusableInput } from '../spec';
import type { BoutResult } from './bout';
import type { FlightRunner } from './runner';
import { type Contestant, seated, type Seats } from './seats';

export const MAX_FIGHTS = 100_000;

/** Every contestant against every other. */
export interface Tournament {
  /** Its seed is the first of those flown. */
  readonly spec: RunSpec;
  readonly seats: Seats;
  readonly contestants: readonly Contestant[];
  /** Fights for each pair. Each seed is flown twice, with the sides swapped. */
  readonly runs: number;
}

export interface Pairing {
  /** Its place among all the tournament's fights. */
  readonly number: number;
  readonly seed: number;
  /** By seat, the contestant's place in the tournament. */
  readonly between: readonly [number, number];
}

export type Fight = Pairing & BoutResult;

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function pairingsOf(
  { spec, contestants, runs }: Tournament,
  shard: Shard = { index: 1, count: 1 },
): Pairing[] {
  if ((runs * contestants.length * (contestants.length - 1)) / 2 > MAX_FIGHTS) {
    throw new UnusableInput('A tournament has at most 100,000 fights.');
  }
  const pairings: Pairing[] = [];
  // Run by run, so that the standings are fair to all at any moment.
  for (let run = 0; run < runs; run++) {
    for (let a = 0; a < contestants.length; a++) {
      for (let b = a + 1; b < contestants.length; b++) {
        pairings.push({
          number: pairings.length,
          seed: (spec.seed + (run >> 1)) >>> 0,
          between: run % 2 ? [b, a] : [a, b],
        });
      }
    }
  }
  return pairings.filter(({ number }) => number % shard.count === shard.index - 1);
}

/** The run that a fight is, to fly or to watch. */
export function specOf({ spec, seats, contestants }: Tournament, { seed, between }: Pairing): RunSpec {
  return between.reduce((so, place, seat) => seated(so, seats[seat], contestants[place]), { ...spec, seed });
}

/** The result is in the order of the pairings, however the runner shares them out. `onFight` hears each as it ends. */
export function fightAll(
  runner: FlightRunner,
  tournament: Tournament,
  pairings: readonly Pairing[],
  onFight?: (fight: Fight) => void,
): Promise<Fight[]> {
  return Promise.all(
    pairings.map(async (pairing) => {
      const fight = { ...pairing, ...(await runner.bout(specOf(tournament, pairing), tournament.seats)) };
      onFight?.(fight);
      return fight;
    }),
  );
}
