// What `merge` needs to know of a command whose work can be sharded.
import * as z from 'zod';
import { VARIATION_KINDS } from '../../pack';
import type { ExitStatus, Terminal } from '../io/terminal';

export interface ShardFormat<Shard extends Record<string, unknown> = Record<string, unknown>> {
  readonly command: string;
  /** The field of its JSON that holds all that decides the work, and so must agree between shards. */
  readonly key: string;
  readonly schema: z.ZodType<Shard>;
  /** Prints what the command would have. If a shard is lacking, `missing` says how much the others hold. */
  merge(
    shards: readonly Shard[],
    json: boolean,
    terminal: Terminal,
  ): { status: ExitStatus; missing: string | null };
}

/** Lets `merge` take the type of its shards from the schema. */
export function shardFormat<Shard extends Record<string, unknown>>(format: ShardFormat<Shard>): ShardFormat {
  return format;
}

/** In order, and each once, though a shard was given twice. */
export function byNumber<Item extends { readonly number: number }>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [item.number, item])).values()].sort((a, b) => a.number - b.number);
}

export const whole = z.int().min(0);

export const VALUES_SCHEMA = z.record(z.string(), z.number());

export const VARIABLES_SCHEMA = z.array(
  z.object({
    id: z.string(),
    kind: z.enum(VARIATION_KINDS),
    subject: z.string().nullable(),
    other: z.string().nullable(),
    min: z.number(),
    max: z.number(),
    written: z.number(),
    subjects: z.array(z.string()),
    others: z.array(z.string()),
  }),
);
