// Version 2 of what the browser stores. What is stored in this form must open in every later release, so a change
// to it is a new version, with a migration and a fixture.
import * as z from 'zod';
import type { RunSpec } from '../../../run';
import { RUN_SPEC_SCHEMA } from '../../../run/spec-schema';
import { RULE_SET_NAMES } from '../../../pack/defs/mission';
import type { PackSource } from '../../worker/protocol';
import { DRAFT_ID, type KeptPack, keyOf, UnreadableWorkspace, type Workspace } from './workspace';

export const WORKSPACE_VERSION = 2;

export const FROM_NEWER_SORTIE = 'The stored workspace is from a newer Sortie. Reload the page to update it.';

const text = z.string();
const blob = z.instanceof(Blob);
const file = z.object({ pack: text, path: text });

/** `owner` is the id of the source whose workspace holds it. */
const packRecord = z.object({
  owner: text,
  id: text,
  stamp: text,
  order: z.number(),
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('zip'), file: blob }),
    z.object({ kind: z.literal('joined'), blob, sizes: z.array(z.tuple([text, z.int().min(0)])) }),
    z.object({ kind: z.literal('scripts'), files: z.tuple([]) }),
  ]),
});

/** `writer` is the page load that last wrote it. `sinceMs` is when an earlier version was last set aside. */
const fileRecord = file.extend({ owner: text, text: text.nullable(), writer: text, sinceMs: z.number() });

/** A link or a replay always has its rule set. A session may leave that to the mission's pack. */
const sessionSpec = z
  .looseObject({ rules: z.enum(RULE_SET_NAMES).nullable().default(null) })
  .transform(({ rules, ...rest }, context): RunSpec => {
    const { data, error } = RUN_SPEC_SCHEMA.safeParse(rest);
    if (error) context.addIssue(error.message);
    return data ? { ...data, rules } : z.NEVER;
  });

/** Where the user left off. The spec's inputs are not kept. */
const sessionRecord = z.object({
  owner: text,
  spec: sessionSpec,
  open: z.array(file),
  active: file.nullable(),
});

/** What a workspace other than the draft was made from, so that it can be listed and opened again. */
const originRecord = z.object({
  id: text,
  name: text,
  timeMs: z.number(),
  origin: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('link'), fragment: text }),
    z.object({ kind: z.literal('replay'), file: blob }),
    z.object({ kind: z.literal('served') }),
    // A pack that was deleted or replaced, with the edits that it had.
    z.object({ kind: z.literal('deleted') }),
  ]),
});

const versionRecord = file.extend({ text, timeMs: z.number(), occasion: text });

const SCHEMA = z.object({
  packs: z.array(packRecord),
  files: z.array(fileRecord),
  // It holds no work, so a faulty one is not worth a refusal.
  sessions: z.array(sessionRecord.nullable().catch(null)),
  origins: z.array(originRecord),
  versions: z.array(versionRecord).default([]),
});

export type PackRecord = z.infer<typeof packRecord>;
export type FileRecord = z.infer<typeof fileRecord>;
export type Session = z.infer<typeof sessionRecord>;
export type OriginRecord = z.infer<typeof originRecord>;
export type Version = z.infer<typeof versionRecord>;

export interface Restored {
  /** By the id of their source. */
  readonly workspaces: ReadonlyMap<string, Workspace>;
  readonly sessions: readonly Session[];
  readonly origins: readonly OriginRecord[];
  readonly versions: readonly Version[];
}

/** Version 1 had only the draft, and kept its session in a store called `desk`. */
export function fromVersion1(stored: {
  readonly packs: readonly object[];
  readonly files: readonly object[];
  readonly desk?: unknown;
}): Record<'packs' | 'files' | 'sessions' | 'origins', object[]> {
  const owned = (record: object) => ({ ...record, owner: DRAFT_ID });
  const sessions = stored.desk ? [owned(stored.desk)] : [];
  return { packs: stored.packs.map(owned), files: stored.files.map(owned), sessions, origins: [] };
}

/** The one door for a stored workspace that has been migrated. Throws with the reason if it cannot be used. */
export function restore(stored: { readonly version: number; readonly [store: string]: unknown }): Restored {
  if (stored.version > WORKSPACE_VERSION) throw new UnreadableWorkspace(FROM_NEWER_SORTIE);
  const result = SCHEMA.safeParse(stored);
  if (!result.success) {
    const [{ path, message }] = result.error.issues;
    throw new UnreadableWorkspace(`The stored workspace is damaged, at ${path.join('.')}: ${message}.`);
  }
  const { packs, files, sessions, origins, versions } = result.data;
  const workspaces = new Map<string, { packs: Map<string, KeptPack>; files: Map<string, string | null> }>();
  for (const { owner } of [...packs, ...files]) workspaces.set(owner, { packs: new Map(), files: new Map() });
  for (const { owner, ...pack } of packs) workspaces.get(owner)!.packs.set(pack.id, pack);
  for (const each of files) workspaces.get(each.owner)!.files.set(keyOf(each), each.text);
  return { workspaces, sessions: sessions.filter((session) => session !== null), origins, versions };
}

/** A browser may store only a reference to a file on disk, which breaks when that file changes. */
export async function detached(content: Blob): Promise<Blob> {
  return new Blob([await content.arrayBuffer()]);
}

/** A folder's files are stored end to end, since a browser takes minutes over thousands of blobs. */
async function storable(source: PackSource): Promise<PackSource> {
  if (source.kind === 'zip') return { ...source, file: await detached(source.file) };
  if (source.kind !== 'folder') return source;
  const sizes = Array.from(source.files, ([path, { size }]) => [path, size] as const);
  return { kind: 'joined', blob: await detached(new Blob([...source.files.values()])), sizes };
}

export async function recordOf(owner: string, pack: KeptPack): Promise<PackRecord> {
  return packRecord.parse({ ...pack, owner, source: await storable(pack.source) });
}
