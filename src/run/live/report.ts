import type { RuleSetName } from '../../pack';
import { chunkName } from '../../script';
import type {
  DeathCause,
  EventDetails,
  EventKind,
  LogLevel,
  MatchResult,
  Outcome,
  SourceLine,
  WorldEvent,
} from '../../sim';
import { type Debrief, NO_DEBRIEF } from '../debrief/debrief';
import type { Engagement } from '../debrief/engagements';
import type { Loss } from '../debrief/losses';
import type { Shot } from '../debrief/shots';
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
    /** It only carries a script. */
    readonly referee: boolean;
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
    readonly source: string | null;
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
  /** The debrief. A flight that is only played, and not flown, has none. `source` is `pack/path:line`. */
  readonly shots: readonly (Omit<Shot, 'source'> & { readonly source: string | null })[];
  readonly engagements: readonly Engagement[];
  readonly losses: readonly Loss[];
  /** Each has `tick` and `kind`, and the fields that `EVENT_FIELDS` lists for its kind. */
  readonly events: readonly ({ readonly tick: number; readonly kind: string } & Record<string, unknown>)[];
  /** The entities that move by themselves. */
  readonly craft: { readonly alive: number; readonly all: number };
  /** Log lines past the limit. */
  readonly log_dropped: number;
}

/** The events that the report lists, and their fields. The log and the shots have lists of their own. */
const EVENT_FIELDS: { readonly [Kind in EventKind]?: readonly (keyof EventDetails[Kind])[] } = {
  spawn: ['entity'],
  contact: ['entity', 'target', 'state', 'reason'],
  launch: ['entity', 'projectile', 'weapon', 'target'],
  hit: ['entity', 'cause', 'by', 'damage'],
  death: ['entity', 'cause', 'by'],
  decoy: ['entity', 'type'],
  switch: ['entity', 'what', 'from', 'to', 'reason'],
  trigger: ['on', 'action'],
  zone: ['entity', 'zone', 'stage'],
  clearance: ['entity', 'airport', 'clearance'],
  radio: ['entity', 'speaker', 'text'],
  outcome: ['outcome'],
};

/** These hold an entity's id, which the report gives as its name. */
const ENTITY_FIELDS: readonly string[] = ['entity', 'target', 'by', 'projectile'];

function placeText(source: SourceLine | null): string | null {
  return source && `${chunkName(source)}:${source.line}`;
}

/** What happened in a run, which the run itself does not keep. */
export interface History {
  readonly events: readonly WorldEvent[];
  /** Of every entity, stores and parachutes too, by id. */
  readonly names: ReadonlyMap<number, string>;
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
  { events, names }: History,
  { shots, engagements, losses }: Debrief = NO_DEBRIEF,
): RunReport {
  const log = events.filter((event) => event.kind === 'log');
  const nameOf = (id: number | null): string | null => (id === null ? null : (names.get(id) ?? null));
  return {
    outcome: outcome ?? 'incomplete',
    match,
    ticks,
    hash,
    rules,
    start,
    entities: members.map(({ name, type, side, referee, hp, shots, faults, death }) => ({
      id: name,
      type,
      side,
      referee,
      alive: isAlive({ death }),
      hp,
      shots,
      script_errors: faults.reduce((sum, { count }) => sum + count, 0),
      death: death && { tick: death.tick, cause: death.cause, by: nameOf(death.by) },
    })),
    log: log.map(({ tick, entity, level, text, source }) => ({
      tick,
      entity: nameOf(entity),
      level,
      text,
      source: placeText(source),
    })),
    findings: findings.map(({ kind, tick, entity, text, cause, cure, source, rule }) => ({
      kind,
      tick,
      entity: nameOf(entity),
      text,
      cause,
      cure,
      source: placeText(source),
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
    shots: shots.map((shot) => ({ ...shot, source: placeText(shot.source) })),
    engagements,
    losses,
    events: events.flatMap(({ tick, kind, ...details }) => {
      const fields = EVENT_FIELDS[kind]?.map((field) => {
        const value = (details as Record<string, unknown>)[field];
        return [field, ENTITY_FIELDS.includes(field) ? nameOf(value as number | null) : value];
      });
      return fields ? { tick, kind, ...Object.fromEntries(fields) } : [];
    }),
    craft: {
      alive: members.filter((each) => each.craft && isAlive(each)).length,
      all: members.filter(({ craft }) => craft).length,
    },
    log_dropped: droppedLogLines,
  };
}

export function reportOf(run: Run, history: History): RunReport {
  return reportFrom(run.status(), run.members, history, run.debrief);
}

/** Flies a run to its end. A host that watches or records it gives its own `step`. */
export function flyToEnd(run: Run, step = (): TickReport => run.step()): RunReport {
  const events: WorldEvent[] = [];
  const names = new Map([...run.members, ...run.world.entities].map(({ id, name }) => [id, name]));
  while (!run.done) {
    const report = step();
    for (const event of report.events)
      if (event.kind === 'log' || event.kind in EVENT_FIELDS) events.push(event);
    for (const { id, name } of report.newcomers) names.set(id, name);
  }
  return reportOf(run, { events, names });
}
