// One fight between two controllers, each flying all the aircraft of one side.
import type { Library } from '../../pack';
import type { FileCoverage } from '../../script';
import { type DeathCause, type Entity, type MatchResult, sideKey } from '../../sim';
import { type Totals, totalsOf } from '../debrief/totals';
import { Run } from '../live/run';
import type { RunSpec, StartValues } from '../spec';
import { startsOf } from '../starts/setup';
import { isInTeam, type Teams } from './teams';

export interface FightResult {
  /** The team that won; null for a draw. */
  readonly winner: 0 | 1 | null;
  /** `error` is a forfeit; `match` a referee's result; `time` is the run's limit, or the mission ending with both sides flying. */
  readonly end: 'kill' | 'error' | 'match' | 'time';
  /** By team, if a referee declared them. */
  readonly scores?: readonly number[];
  readonly ticks: number;
  /** By team: how each lost aircraft was lost, the script error that forfeited, and the share of hit points left. */
  readonly deaths: readonly (readonly DeathCause[])[];
  readonly errors: readonly (string | null)[];
  readonly health: readonly number[];
  /** By team: its shots by weapon and range, and its ways of losing. */
  readonly debrief: readonly Totals[];
  /** Of the start that was flown. */
  readonly values: StartValues;
  readonly hash: string;
  /** If its spec asked for it. */
  readonly coverage?: readonly FileCoverage[];
}

type Decision = Pick<FightResult, 'winner' | 'end' | 'scores'>;

interface TeamState {
  readonly side: string;
  /** Whether a referee spawns its aircraft, so that losing them all decides nothing. */
  readonly respawns: boolean;
  /** All that it has had, the dead included. */
  readonly craft: Entity[];
}

function stateOf({ world }: Run, ids: readonly string[]): TeamState {
  const { objects, sides } = world.stage.mission;
  const object = objects.find(({ id }) => id === ids[0]);
  return {
    side: object?.side ?? sides.find(({ id }) => sideKey(id) === ids[0])?.id ?? '',
    respawns: !object,
    craft: world.entities.filter((each) => isInTeam(world, ids, each)),
  };
}

function errorOf({ craft }: TeamState): string | null {
  return (
    craft.find(({ annotations }) => annotations.faults.length > 0)?.annotations.faults[0].message ?? null
  );
}

/** An aircraft whose pilot has ejected is lost. Its parachute is in no team. */
function isWipedOut({ respawns, craft }: TeamState): boolean {
  return !respawns && craft.every(({ death }) => death);
}

/** If a third side won the match, the better score of these two wins the fight. */
function refereesDecision({ winner, scores: all }: MatchResult, states: readonly TeamState[]): Decision {
  const scores = states.map((state) => all.find(({ side }) => side === state.side)?.score ?? 0);
  const named = states.findIndex(({ side }) => side === winner);
  const level = winner === null || scores[0] === scores[1];
  const team = named >= 0 ? named : level ? null : Number(scores[1] > scores[0]);
  return { winner: team as Decision['winner'], end: 'match', scores };
}

/**
 * The one place where a fight is decided, for the arena, comparisons and the tuner. A side loses when its script
 * errs, or when its last aircraft is gone. If both do on one tick, it is a draw. A referee's result
 * outranks all but an error. Null while it goes on.
 */
function decisionOf(run: Run, states: readonly TeamState[]): Decision | null {
  const { match } = run.world.progress;
  const erred = states.some((state) => errorOf(state) !== null);
  if (match && !erred) return refereesDecision(match, states);
  const end = erred ? 'error' : states.some(isWipedOut) ? 'kill' : null;
  if (!end) return run.done ? { winner: null, end: 'time' } : null;
  const [firstLost, secondLost] = states.map((state) =>
    end === 'error' ? errorOf(state) !== null : isWipedOut(state),
  );
  return { winner: firstLost === secondLost ? null : firstLost ? 1 : 0, end };
}

export function flyFight(library: Library, spec: RunSpec, teams: Teams): FightResult {
  const run = Run.start(library, spec, { findings: false });
  const states = teams.map((ids) => stateOf(run, ids));
  let decision;
  while (!(decision = decisionOf(run, states))) {
    for (const newcomer of run.step().newcomers)
      states.forEach(({ respawns, craft }, team) => {
        if (respawns && isInTeam(run.world, teams[team], newcomer) && !craft.includes(newcomer))
          craft.push(newcomer);
      });
  }
  const { debrief } = run;
  return {
    ...decision,
    ticks: run.tick,
    deaths: states.map(({ craft }) => craft.flatMap(({ death }) => death?.cause ?? [])),
    errors: states.map(errorOf),
    health: states.map(
      ({ craft }) =>
        craft.reduce((sum, { hp, def, death }) => sum + (death ? 0 : hp / def.maxHp), 0) /
        (craft.length || 1),
    ),
    debrief: states.map(({ craft }) =>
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
