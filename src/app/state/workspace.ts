import type { PackFile } from '../stores/files';
import type { PackSource } from '../worker/protocol';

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

/** The pack in which scripts gather that were opened on their own. */
export const LOOSE_PACK = 'scripts';

export function keyOf({ pack, path }: PackFile): string {
  return JSON.stringify([pack, path]);
}

export function fileOfKey(key: string): PackFile {
  const [pack, path] = JSON.parse(key) as string[];
  return { pack, path };
}

let lastOrder = 0;

export function keptPack(id: string, source: PackSource): KeptPack {
  lastOrder = Math.max(lastOrder + 1, Date.now());
  return { id, source, order: lastOrder, stamp: crypto.getRandomValues(new Uint32Array(2)).join('-') };
}

function withEntries<Value>(
  map: ReadonlyMap<string, Value>,
  entries: readonly (readonly [string, Value | undefined])[] = [],
): Map<string, Value> {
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
