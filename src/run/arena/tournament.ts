import { MAX_START, type RunSpec, UnusableInput } from '../spec';
import type { FightResult } from './fight';
import type { FlightRunner } from './runner';
import { type Contestant, withContestant, type Teams } from './teams';

export const MAX_FIGHTS = 100_000;

export const START_MODES = ['varied', 'fixed'] as const;

/** `fixed` flies the spec's own start on every seed. `varied` gives each seed a start, counting on from the spec's. */
export type StartMode = (typeof START_MODES)[number];

/** The seed and start of one of a series of flights, which begins at the spec's seed. */
export function nthFlight(spec: RunSpec, starts: StartMode, index: number): Pick<RunSpec, 'seed' | 'start'> {
  const seed = (spec.seed + index) >>> 0;
  return { seed, start: starts === 'fixed' ? spec.start : ((spec.start + seed) % MAX_START) + 1 };
}

/** Every contestant against every other or, on a ladder, the first against each of the others in turn. */
export interface Tournament {
  /** Its seed is the first of those flown. */
  readonly spec: RunSpec;
  readonly teams: Teams;
  readonly contestants: readonly Contestant[];
  /** Fights for each pair. Each seed and start is flown twice, with the sides swapped. */
  readonly runs: number;
  /** `varied` if absent. */
  readonly starts?: StartMode;
  readonly ladder?: boolean;
}

export interface Pairing {
  /** Its place among all the tournament's fights. */
  readonly number: number;
  readonly seed: number;
  readonly start: number;
  /** By team, the contestant's place in the tournament. */
  readonly between: readonly [number, number];
}

export type Fight = Pairing & FightResult;

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** With no shard, everything is. */
export function isInShard(number: number, shard?: Shard): boolean {
  return !shard || number % shard.count === shard.index - 1;
}

export function pairingsOf(tournament: Tournament, shard?: Shard): Pairing[] {
  const { spec, contestants, runs, starts = 'varied', ladder = false } = tournament;
  const count = ladder ? contestants.length - 1 : (contestants.length * (contestants.length - 1)) / 2;
  if (runs * count > MAX_FIGHTS) throw new UnusableInput('A tournament has at most 100,000 fights.');
  const places = [...contestants.keys()];
  const pairs = (ladder ? [0] : places).flatMap((a) => places.slice(a + 1).map((b) => [a, b]));
  return Array.from({ length: runs * count }, (_, number): Pairing => {
    // A ladder goes rung by rung. Otherwise it goes run by run, so that the standings are fair to all at any moment.
    const run = ladder ? number % runs : Math.floor(number / count);
    const [a, b] = pairs[ladder ? Math.floor(number / runs) : number % count];
    return { number, ...nthFlight(spec, starts, run >> 1), between: run % 2 ? [b, a] : [a, b] };
  }).filter(({ number }) => isInShard(number, shard));
}

/** The run that a fight is, to fly or to watch. */
export function specOf({ spec, teams, contestants }: Tournament, { seed, start, between }: Pairing): RunSpec {
  return between.reduce((so, place, team) => withContestant(so, teams[team], contestants[place]), {
    ...spec,
    seed,
    start,
  });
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
      const fight = { ...pairing, ...(await runner.fight(specOf(tournament, pairing), tournament.teams)) };
      onFight?.(fight);
      return fight;
    }),
  );
}

/** 1 for a win, a half for a draw. */
export function pointsOf({ winner }: Pick<FightResult, 'winner'>, team: number): number {
  return winner === null ? 0.5 : Number(winner === team);
}
