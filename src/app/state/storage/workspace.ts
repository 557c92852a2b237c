// A person's packs and changed files as one value, which can be stored, compared, amended and laid over another.
import type { Edits, PackSource } from '../../worker/protocol';

/** A pack as it was imported, forked or made from a template. It never changes: changes are laid over it. */
export interface KeptPack {
  readonly id: string;
  /** Tells it from every other pack that has had its id. */
  readonly stamp: string;
  /** Packs are loaded in this order. */
  readonly order: number;
  readonly source: PackSource;
}

export interface Workspace {
  /** By id. */
  readonly packs: ReadonlyMap<string, KeptPack>;
  /** The files that were edited, added or (for null) deleted, in these packs and the bundled ones. By `keyOf`. */
  readonly files: ReadonlyMap<string, string | null>;
}

/** Undefined takes an entry away. */
export interface Amendment {
  readonly packs?: readonly (readonly [id: string, pack: KeptPack | undefined])[];
  readonly files?: readonly (readonly [key: string, text: string | null | undefined])[];
}

/** There is a stored workspace, but it is damaged or from a newer release. */
export class UnreadableWorkspace extends Error {}

export const EMPTY_WORKSPACE: Workspace = { packs: new Map(), files: new Map() };

export function keyOf({ pack, path }: PackFile): string {
  return JSON.stringify([pack, path]);
}

export function fileOfKey(key: string): PackFile {
  const [pack, path] = JSON.parse(key) as string[];
  return { pack, path };
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** A pack that is loaded after all of `others`. */
export function keptPack(id: string, source: PackSource, others: Iterable<KeptPack> = []): KeptPack {
  const order = Math.max(Date.now(), ...Array.from(others, (other) => other.order + 1));
  return { id, source, order, stamp: randomId() };
}

function withEntries<Value>(
  map: ReadonlyMap<string, Value>,
  entries: readonly (readonly [string, Value | undefined])[] = [],
): ReadonlyMap<string, Value> {
  if (entries.length === 0) return map;
  const result = new Map(map);
  for (const [key, value] of entries) {
    if (value === undefined) result.delete(key);
    else result.set(key, value);
  }
  return result;
}

export function amended(workspace: Workspace, { packs, files }: Amendment): Workspace {
  return { packs: withEntries(workspace.packs, packs), files: withEntries(workspace.files, files) };
}

/** What turns `from` into `to`. */
export function difference(from: Workspace, to: Workspace): Required<Amendment> {
  const keys = (part: keyof Workspace) => [...new Set([...from[part].keys(), ...to[part].keys()])];
  return {
    packs: keys('packs')
      .filter((id) => from.packs.get(id)?.stamp !== to.packs.get(id)?.stamp)
      .map((id) => [id, to.packs.get(id)]),
    files: keys('files')
      .filter((key) => from.files.get(key) !== to.files.get(key))
      .map((key) => [key, to.files.get(key)]),
  };
}

export function isEmpty({ packs = [], files = [] }: Amendment): boolean {
  return packs.length + files.length === 0;
}

/** What another tab has stored since `known`, but for whatever this one has changed too. */
export function incoming(known: Workspace, mine: Workspace, stored: Workspace): Required<Amendment> {
  const { packs, files } = difference(known, stored);
  return {
    packs: packs.filter(([id]) => mine.packs.get(id)?.stamp === known.packs.get(id)?.stamp),
    files: files.filter(([key]) => mine.files.get(key) === known.files.get(key)),
  };
}

/** `path` is relative to the pack. */
export interface PackFile {
  readonly pack: string;
  readonly path: string;
}

export function fileKey({ pack, path }: PackFile): string {
  return `${pack}/${path}`;
}

/** Without its folders. */
export function fileName({ path }: Pick<PackFile, 'path'>): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function sameFile(a: PackFile | null, b: PackFile | null): boolean {
  return a?.pack === b?.pack && a?.path === b?.path;
}

/** `changes` laid over `base`. A pack that replaces one of the base's does not take its changed files. */
export function overlaid(base: Workspace, changes: Workspace): Workspace {
  const inherited = [...base.files].filter(([key]) => !changes.packs.has(fileOfKey(key).pack));
  return {
    packs: new Map([...base.packs, ...changes.packs]),
    files: new Map([...inherited, ...changes.files]),
  };
}

export function isBlank({ packs, files }: Workspace): boolean {
  return packs.size + files.size === 0;
}

/** The texts among a workspace's files. */
export function editsOf(files: Workspace['files']): Edits {
  const edits = new Map<string, Edits[string]>();
  for (const [key, text] of files) {
    const { pack, path } = fileOfKey(key);
    if (text !== null) edits.set(pack, Object.assign(edits.get(pack) ?? {}, { [path]: text }));
  }
  return Object.fromEntries(edits);
}

export type FileText = PackFile & { readonly text: string };

export function filesIn(edits: Edits): FileText[] {
  return Object.entries(edits).flatMap(([pack, texts]) =>
    Object.entries(texts).map(([path, text]) => ({ pack, path, text })),
  );
}

/** The id under which the draft is stored. */
export const DRAFT_ID = 'draft';
