// One fight between two controllers, each flying all the aircraft of one side.
import type { Library } from '../../pack';
import type { DeathCause, Entity } from '../../sim';
import { Run } from '../live/run';
import { findMission } from '../setup';
import { type RunSpec, UnusableInput } from '../spec';
import type { Seats } from './seats';

export interface BoutResult {
  /** The seat that won; null for a draw. */
  readonly winner: 0 | 1 | null;
  /** `error` is a forfeit; `time` is the run's limit, or the mission ending with both sides flying. */
  readonly end: 'kill' | 'error' | 'time';
  readonly ticks: number;
  /** By seat: how each lost aircraft was lost, the script error that forfeited, and the share of hit points left. */
  readonly deaths: readonly (readonly DeathCause[])[];
  readonly errors: readonly (string | null)[];
  readonly health: readonly number[];
}

/** The aircraft of the first two sides that have any. */
export function seatsOf(library: Library, mission: string): Seats {
  const { pack, def } = findMission(library, mission);
  const catalog = library.catalog(pack);
  const aircraft = def.objects.filter(({ type }) => catalog.entity(type)?.flightModel);
  const [first, second] = def.sides
    .map((side) => aircraft.filter((object) => object.side === side.id).map(({ id }) => id))
    .filter((ids) => ids.length > 0);
  if (!second)
    throw new UnusableInput(
      `The mission "${mission}" has no two sides with aircraft, so nobody can fight in it.`,
    );
  return [first, second];
}

function errorOf(team: readonly Entity[]): string | null {
  return team.find(({ annotations }) => annotations.faults.length > 0)?.annotations.faults[0].message ?? null;
}

function isWipedOut(team: readonly Entity[]): boolean {
  return team.every(({ death }) => death);
}

/** A side loses when its script errs, or when its last aircraft is gone. If both do on one tick, it is a draw. */
export function flyBout(library: Library, spec: RunSpec, seats: Seats): BoutResult {
  const run = Run.start(library, spec);
  const teams = seats.map((ids) => run.world.entities.filter(({ name }) => ids.includes(name)));
  while (!run.done && !teams.some((team) => errorOf(team) !== null || isWipedOut(team))) run.step();

  const errors = teams.map(errorOf);
  const forfeited = errors.some((error) => error !== null);
  const [firstLost, secondLost] = forfeited ? errors.map((error) => error !== null) : teams.map(isWipedOut);
  return {
    winner: firstLost === secondLost ? null : firstLost ? 1 : 0,
    end: forfeited ? 'error' : firstLost || secondLost ? 'kill' : 'time',
    ticks: run.tick,
    deaths: teams.map((team) => team.flatMap(({ death }) => death?.cause ?? [])),
    errors,
    health: teams.map(
      (team) => team.reduce((sum, { hp, def, death }) => sum + (death ? 0 : hp / def.maxHp), 0) / team.length,
    ),
  };
}
