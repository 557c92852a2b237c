import type { RuleSetName } from '../../pack';
import { chunkName } from '../../script';
import type { DeathCause, LogLevel, MatchResult, Outcome, WorldEvent } from '../../sim';
import type { RunStatus } from '../recording/update';
import { isAlive, type Member } from '../roster';
import type { Run, TickReport } from './run';

/** What `sortie run --json` prints. Fields may be added to it, but none may go or change its meaning. */
export interface RunReport {
  readonly outcome: Outcome | 'incomplete';
  /** The winner and the scores, if a referee declared them. */
  readonly match: MatchResult | null;
  readonly ticks: number;
  readonly hash: string;
  /** Null for a Tacview recording. */
  readonly rules: RuleSetName | null;
  /** 0 is the mission as written. */
  readonly start: number;
  /** Entities are named throughout by their id in the mission, or by the name made when they spawned. */
  readonly entities: readonly {
    readonly id: string;
    readonly type: string;
    readonly side: string;
    readonly alive: boolean;
    readonly hp: number;
    readonly shots: number;
    readonly script_errors: number;
    readonly death: { readonly tick: number; readonly cause: DeathCause; readonly by: string | null } | null;
  }[];
  readonly log: readonly {
    readonly tick: number;
    readonly entity: string | null;
    readonly level: LogLevel;
    readonly text: string;
  }[];
  readonly findings: readonly {
    readonly kind: string;
    readonly tick: number;
    readonly entity: string | null;
    readonly text: string;
    readonly cause: string;
    readonly cure: string;
    /** `pack/path:line`, where it is known. */
    readonly source: string | null;
    /** The game's rule that brought it about, if one did. */
    readonly rule: string | null;
  }[];
  /** Script errors, each with all its repeats. `fatal` ones left the entity with no working controller. */
  readonly errors: readonly {
    readonly entity: string;
    readonly text: string;
    /** The Lua calls that led to it, innermost first. `file` is `pack/path`. */
    readonly stack: readonly { readonly file: string; readonly line: number; readonly name: string }[];
    readonly first_tick: number;
    readonly count: number;
    readonly fatal: boolean;
  }[];
  /** The mission's `expect:` list, on this one seed. `pending` means that the run stopped too soon to tell. */
  readonly expectations: readonly {
    readonly name: string;
    readonly status: 'pass' | 'fail' | 'pending';
    readonly detail: string;
    readonly tick: number | null;
  }[];
  /** The entities that move by themselves. */
  readonly craft: { readonly alive: number; readonly all: number };
  /** Log lines past the limit. */
  readonly log_dropped: number;
}

export function reportFrom(
  {
    outcome,
    match,
    ticks,
    hash,
    rules,
    start,
    findings,
    verdicts,
    droppedLogLines,
  }: Pick<
    RunStatus,
    'outcome' | 'match' | 'ticks' | 'hash' | 'rules' | 'start' | 'findings' | 'verdicts' | 'droppedLogLines'
  >,
  members: readonly Member[],
  log: readonly WorldEvent<'log'>[],
): RunReport {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  const nameOf = (id: number | null): string | null => (id === null ? null : (names.get(id) ?? null));
  return {
    outcome: outcome ?? 'incomplete',
    match,
    ticks,
    hash,
    rules,
    start,
    entities: members.map(({ name, type, side, hp, shots, faults, death }) => ({
      id: name,
      type,
      side,
      alive: isAlive({ death }),
      hp,
      shots,
      script_errors: faults.reduce((sum, { count }) => sum + count, 0),
      death: death && { tick: death.tick, cause: death.cause, by: nameOf(death.by) },
    })),
    log: log.map(({ tick, entity, level, text }) => ({ tick, entity: nameOf(entity), level, text })),
    findings: findings.map(({ kind, tick, entity, text, cause, cure, source, rule }) => ({
      kind,
      tick,
      entity: nameOf(entity),
      text,
      cause,
      cure,
      source: source && `${chunkName(source)}:${source.line}`,
      rule,
    })),
    expectations: verdicts.map(({ name, status, detail, tick }) => ({ name, status, detail, tick })),
    errors: members.flatMap(({ name, faults }) =>
      faults.map(({ message, stack, firstTick, count, fatal }) => ({
        entity: name,
        text: message,
        stack: stack.map((frame) => ({ file: chunkName(frame), line: frame.line, name: frame.name })),
        first_tick: firstTick,
        count,
        fatal,
      })),
    ),
    craft: {
      alive: members.filter((each) => each.craft && isAlive(each)).length,
      all: members.filter(({ craft }) => craft).length,
    },
    log_dropped: droppedLogLines,
  };
}

/** `log` holds the run's log events, which the run itself does not keep. */
export function reportOf(run: Run, log: readonly WorldEvent<'log'>[]): RunReport {
  return reportFrom(run.status(), run.members, log);
}

/** Flies a run to its end. A host that watches or records it gives its own `step`. */
export function flyToEnd(run: Run, step = (): TickReport => run.step()): RunReport {
  const log: WorldEvent<'log'>[] = [];
  while (!run.done) for (const event of step().events) if (event.kind === 'log') log.push(event);
  return reportOf(run, log);
}
