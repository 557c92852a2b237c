import type * as z from 'zod';
import { TICKS_PER_SECOND } from '../../math';
import type { MissionDef, Source } from '../../pack';
import type { MatchResult, Outcome, World, WorldEvent } from '../../sim';
import type { Finding } from '../findings/watcher';
import type { Member } from '../roster';
import type { Who } from './who';

/** How one expectation stands on one run. */
export interface Ruling {
  /** `pending` only while the run could still go either way. */
  readonly status: 'pass' | 'fail' | 'pending';
  /** The evidence, as a sentence. */
  readonly detail: string;
  /** The moment that decided it. Null if nothing but the end of the run did. */
  readonly tick: number | null;
  readonly entity: number | null;
  /** 0..1: how near a failure came to passing. */
  readonly credit: number;
  /** Of a pass, how near it came to failing, in its own unit. A hunt steers by it. */
  readonly margin?: number;
  /** A pass only because this run could not show it either way. `detail` says why. */
  readonly skipped?: boolean;
}

export interface Verdict extends Ruling {
  /** The entry's own `name`, or a sentence made from it. */
  readonly name: string;
  readonly source: Source;
  /** The share of seeds on which it must pass. */
  readonly passRate: number;
}

/** The run so far. */
export interface Standing {
  readonly ticks: number;
  /** Whether nothing more will be judged. */
  readonly over: boolean;
  readonly outcome: Outcome | null;
  readonly match: MatchResult | null;
  readonly members: readonly Member[];
  readonly findings: readonly Finding[];
}

/** One entry of `expect:`, ready to watch runs. All that it learns of one goes in a memory of plain data. */
export interface Check<Memory = unknown> {
  /** What is expected, as a sentence with no full stop. */
  readonly wording: string;
  remember?(): Memory;
  /** Sees each tick once the controllers have decided, as a recording does. */
  sample?(memory: Memory, world: World): void;
  hear?(memory: Memory, event: WorldEvent, world: World): void;
  rule(standing: Standing, memory: Memory): Ruling;
}

/** What a kind may ask while it reads an entry. */
export interface Entry {
  readonly mission: MissionDef;
  /** Looks up the objects and sides under a key, and complains of unknown ones. */
  who(key: string): Who;
  complain(key: string, message: string): void;
}

/** A kind of expectation. An entry is of the kind whose `key` it has. */
export interface Kind<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly key: string;
  readonly shape: Shape;
  read(fields: z.output<z.ZodObject<Shape>>, entry: Entry): Check;
}

/** Lets `read` take the type of its fields from the shape. */
export function kind<Shape extends z.ZodRawShape>(definition: Kind<Shape>): Kind {
  return definition as unknown as Kind;
}

type Particulars = Partial<Pick<Ruling, 'tick' | 'entity' | 'credit' | 'margin'>>;

export function skip(reason: string): Ruling {
  return { ...pass(`Not judged: ${reason}.`), skipped: true };
}

export function pass(detail: string, particulars?: Particulars): Ruling {
  return { status: 'pass', detail, tick: null, entity: null, ...particulars, credit: 1 };
}

export function fail(detail: string, particulars?: Particulars): Ruling {
  return { status: 'fail', detail, tick: null, entity: null, credit: 0, ...particulars };
}

const PENDING: Ruling = { status: 'pending', detail: '', tick: null, entity: null, credit: 0 };

/** A ruling that only the end of the run can give. */
export function whenOver({ over }: Standing, ruling: Ruling): Ruling {
  return over ? ruling : PENDING;
}

export function figure(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function moment(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s`;
}

export function listed(words: readonly string[], conjunction = 'and'): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`
    : words.join('');
}
