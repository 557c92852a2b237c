// One fight between two controllers, each flying all the aircraft of one side.
import type { Library } from '../../pack';
import type { DeathCause, Entity } from '../../sim';
import { Run } from '../live/run';
import { startsOf } from '../setup';
import type { RunSpec, StartValues } from '../spec';
import type { Seats } from './seats';

export interface FightResult {
  /** The seat that won; null for a draw. */
  readonly winner: 0 | 1 | null;
  /** `error` is a forfeit; `time` is the run's limit, or the mission ending with both sides flying. */
  readonly end: 'kill' | 'error' | 'time';
  readonly ticks: number;
  /** By seat: how each lost aircraft was lost, the script error that forfeited, and the share of hit points left. */
  readonly deaths: readonly (readonly DeathCause[])[];
  readonly errors: readonly (string | null)[];
  readonly health: readonly number[];
  /** Of the start that was flown. */
  readonly values: StartValues;
  readonly hash: string;
}

type Team = readonly Entity[];

function errorOf(team: Team): string | null {
  return team.find(({ annotations }) => annotations.faults.length > 0)?.annotations.faults[0].message ?? null;
}

/** An aircraft whose pilot has ejected is lost. Its parachute is in no team. */
function isWipedOut(team: Team): boolean {
  return team.every(({ death }) => death);
}

/**
 * The one place where a fight is decided, for the arena, comparisons and the tuner. A side loses when its script
 * errs, or when its last aircraft is gone. If both do on one tick, it is a draw. Null while it goes on.
 */
function decisionOf(run: Run, teams: readonly Team[]): Pick<FightResult, 'winner' | 'end'> | null {
  const end = teams.some((team) => errorOf(team) !== null) ? 'error' : teams.some(isWipedOut) ? 'kill' : null;
  if (!end) return run.done ? { winner: null, end: 'time' } : null;
  const [firstLost, secondLost] = teams.map((team) =>
    end === 'error' ? errorOf(team) !== null : isWipedOut(team),
  );
  return { winner: firstLost === secondLost ? null : firstLost ? 1 : 0, end };
}

export function flyFight(library: Library, spec: RunSpec, seats: Seats): FightResult {
  const run = Run.start(library, spec);
  const teams = seats.map((ids) => run.world.entities.filter(({ name }) => ids.includes(name)));
  let decision;
  while (!(decision = decisionOf(run, teams))) run.step();
  return {
    ...decision,
    ticks: run.tick,
    deaths: teams.map((team) => team.flatMap(({ death }) => death?.cause ?? [])),
    errors: teams.map(errorOf),
    health: teams.map(
      (team) => team.reduce((sum, { hp, def, death }) => sum + (death ? 0 : hp / def.maxHp), 0) / team.length,
    ),
    values: spec.start === 0 ? {} : startsOf(library, spec.mission).valuesOf(spec.start),
    hash: run.hash,
  };
}
