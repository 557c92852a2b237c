// One fight between two controllers, each flying all the aircraft of one side.
import type { Library } from '../../pack';
import type { FileCoverage } from '../../script';
import { type DeathCause, type Entity, type MatchResult, sideKey } from '../../sim';
import { type Totals, totalsOf } from '../debrief/totals';
import { Run } from '../live/run';
import { startsOf } from '../setup';
import type { RunSpec, StartValues } from '../spec';
import { isSeated, type Seats } from './seats';

export interface FightResult {
  /** The seat that won; null for a draw. */
  readonly winner: 0 | 1 | null;
  /** `error` is a forfeit; `match` a referee's result; `time` is the run's limit, or the mission ending with both sides flying. */
  readonly end: 'kill' | 'error' | 'match' | 'time';
  /** By seat, if a referee declared them. */
  readonly scores?: readonly number[];
  readonly ticks: number;
  /** By seat: how each lost aircraft was lost, the script error that forfeited, and the share of hit points left. */
  readonly deaths: readonly (readonly DeathCause[])[];
  readonly errors: readonly (string | null)[];
  readonly health: readonly number[];
  /** By seat: its shots by weapon and range, and its ways of losing. */
  readonly debrief: readonly Totals[];
  /** Of the start that was flown. */
  readonly values: StartValues;
  readonly hash: string;
  /** If its spec asked for it. */
  readonly coverage?: readonly FileCoverage[];
}

type Decision = Pick<FightResult, 'winner' | 'end' | 'scores'>;

interface Team {
  readonly side: string;
  /** Whether a referee spawns its aircraft, so that losing them all decides nothing. */
  readonly respawns: boolean;
  /** All that it has had, the dead included. */
  readonly craft: Entity[];
}

function teamOf({ world }: Run, ids: readonly string[]): Team {
  const { objects, sides } = world.stage.mission;
  const object = objects.find(({ id }) => id === ids[0]);
  return {
    side: object?.side ?? sides.find(({ id }) => sideKey(id) === ids[0])?.id ?? '',
    respawns: !object,
    craft: world.entities.filter((each) => isSeated(world, ids, each)),
  };
}

function errorOf({ craft }: Team): string | null {
  return (
    craft.find(({ annotations }) => annotations.faults.length > 0)?.annotations.faults[0].message ?? null
  );
}

/** An aircraft whose pilot has ejected is lost. Its parachute is in no team. */
function isWipedOut({ respawns, craft }: Team): boolean {
  return !respawns && craft.every(({ death }) => death);
}

/** If a third side won the match, the better score of these two wins the fight. */
function refereesDecision({ winner, scores: all }: MatchResult, teams: readonly Team[]): Decision {
  const scores = teams.map((team) => all.find(({ side }) => side === team.side)?.score ?? 0);
  const named = teams.findIndex(({ side }) => side === winner);
  const level = winner === null || scores[0] === scores[1];
  const seat = named >= 0 ? named : level ? null : Number(scores[1] > scores[0]);
  return { winner: seat as Decision['winner'], end: 'match', scores };
}

/**
 * The one place where a fight is decided, for the arena, comparisons and the tuner. A side loses when its script
 * errs, or when its last aircraft is gone. If both do on one tick, it is a draw. A referee's result
 * outranks all but an error. Null while it goes on.
 */
function decisionOf(run: Run, teams: readonly Team[]): Decision | null {
  const { match } = run.world.progress;
  const erred = teams.some((team) => errorOf(team) !== null);
  if (match && !erred) return refereesDecision(match, teams);
  const end = erred ? 'error' : teams.some(isWipedOut) ? 'kill' : null;
  if (!end) return run.done ? { winner: null, end: 'time' } : null;
  const [firstLost, secondLost] = teams.map((team) =>
    end === 'error' ? errorOf(team) !== null : isWipedOut(team),
  );
  return { winner: firstLost === secondLost ? null : firstLost ? 1 : 0, end };
}

export function flyFight(library: Library, spec: RunSpec, seats: Seats): FightResult {
  const run = Run.start(library, spec, { findings: false });
  const teams = seats.map((ids) => teamOf(run, ids));
  let decision;
  while (!(decision = decisionOf(run, teams))) {
    for (const newcomer of run.step().newcomers)
      teams.forEach(({ respawns, craft }, seat) => {
        if (respawns && isSeated(run.world, seats[seat], newcomer) && !craft.includes(newcomer))
          craft.push(newcomer);
      });
  }
  const { debrief } = run;
  return {
    ...decision,
    ticks: run.tick,
    deaths: teams.map(({ craft }) => craft.flatMap(({ death }) => death?.cause ?? [])),
    errors: teams.map(errorOf),
    health: teams.map(
      ({ craft }) =>
        craft.reduce((sum, { hp, def, death }) => sum + (death ? 0 : hp / def.maxHp), 0) /
        (craft.length || 1),
    ),
    debrief: teams.map(({ craft }) =>
      totalsOf(
        debrief,
        craft.map(({ name }) => name),
      ),
    ),
    values: spec.start === 0 ? {} : startsOf(library, spec.mission).valuesOf(spec.start),
    hash: run.hash,
    ...(spec.coverage && { coverage: run.coverage }),
  };
}
