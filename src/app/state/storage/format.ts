// Version 1 of the stored workspace. What is stored in this form must open in every later release, so a change
// to it is a new version, with a migration and a fixture.
import * as z from 'zod';
import { RUN_SPEC_SCHEMA } from '../../../run/spec-schema';
import type { PackSource } from '../../worker/protocol';
import { type KeptPack, keyOf, UnreadableWorkspace, type Workspace } from '../workspace';

export const WORKSPACE_VERSION = 1;

export const FROM_NEWER_SORTIE = 'The stored workspace is from a newer Sortie. Reload the page to update it.';

const text = z.string();
const blob = z.instanceof(Blob);
const file = z.object({ pack: text, path: text });

const packRecord = z.object({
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
const fileRecord = file.extend({ text: text.nullable(), writer: text, sinceMs: z.number() });

/** Where the user left off. The spec's inputs are not kept. */
const deskRecord = z.object({ spec: RUN_SPEC_SCHEMA, open: z.array(file), active: file.nullable() });

const versionRecord = file.extend({ text, timeMs: z.number(), occasion: text });

const SCHEMA = z.object({
  packs: z.array(packRecord),
  files: z.array(fileRecord),
  // It holds no work, so a faulty one is not worth a refusal.
  desk: deskRecord.nullable().catch(null),
  versions: z.array(versionRecord).default([]),
});

export type PackRecord = z.infer<typeof packRecord>;
export type FileRecord = z.infer<typeof fileRecord>;
export type Desk = z.infer<typeof deskRecord>;
export type Version = z.infer<typeof versionRecord>;

export interface Restored {
  readonly workspace: Workspace;
  readonly desk: Desk | null;
  readonly versions: readonly Version[];
}

/** The one door for a stored workspace of any version. Throws with the reason if it cannot be used. */
export function restore(stored: { readonly version: number; readonly [store: string]: unknown }): Restored {
  if (stored.version > WORKSPACE_VERSION) throw new UnreadableWorkspace(FROM_NEWER_SORTIE);
  const result = SCHEMA.safeParse(stored);
  if (!result.success) {
    const [{ path, message }] = result.error.issues;
    throw new UnreadableWorkspace(`The stored workspace is damaged, at ${path.join('.')}: ${message}.`);
  }
  const { packs, files, desk, versions } = result.data;
  const workspace = {
    packs: new Map(packs.map((pack) => [pack.id, pack])),
    files: new Map(files.map((each) => [keyOf(each), each.text])),
  };
  return { workspace, desk, versions };
}

/** A browser may store only a reference to a file on disk, which breaks when that file changes. */
async function detached(content: Blob): Promise<Blob> {
  return new Blob([await content.arrayBuffer()]);
}

/** A folder's files are stored end to end, since a browser takes minutes over thousands of blobs. */
async function storable(source: PackSource): Promise<PackSource> {
  if (source.kind === 'zip') return { ...source, file: await detached(source.file) };
  if (source.kind !== 'folder') return source;
  const sizes = Array.from(source.files, ([path, { size }]) => [path, size] as const);
  return { kind: 'joined', blob: await detached(new Blob([...source.files.values()])), sizes };
}

export async function recordOf(pack: KeptPack): Promise<PackRecord> {
  return packRecord.parse({ ...pack, source: await storable(pack.source) });
}
