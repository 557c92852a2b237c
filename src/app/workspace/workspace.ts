// The user's packs and changed files, as one value that can be stored, put aside for a link, or changed and undone.
import { create } from 'zustand';
import { addPacks, removePack } from '../flight/library';
import { fileOfKey, type KeptPack, keyOf, type Workspace } from '../state/workspace';
import { closeFile, textOf, useFiles } from '../stores/files';
import { report } from '../stores/notices';
import { findPack } from '../stores/packs';
import type { Edits, PackSource } from '../worker/protocol';

interface Shown {
  readonly packs: Workspace['packs'];
  /** Files that were deleted from packs, by key. The rest of the changes are the edits of `useFiles`. */
  readonly deleted: readonly string[];
  /** The user's own workspace, while that of a link is on show. */
  readonly draftAside: Workspace | null;
}

export const useWorkspace = create<Shown>(() => ({ packs: new Map(), deleted: [], draftAside: null }));

/** A pack that `sortie open` serves lives on disk, and edits that outlasted the page would hide its files. */
function isServed(id: string): boolean {
  return findPack(id)?.bundled === false && !mounted.has(id) && !useWorkspace.getState().packs.has(id);
}

export function shownWorkspace(): Workspace {
  const { packs, deleted } = useWorkspace.getState();
  const files = new Map<string, string | null>(deleted.map((key) => [key, null]));
  for (const [pack, texts] of Object.entries(useFiles.getState().edits)) {
    if (!isServed(pack))
      for (const [path, text] of Object.entries(texts)) files.set(keyOf({ pack, path }), text);
  }
  return { packs, files };
}

/** The workspace that is stored. */
export function draft(): Workspace {
  return useWorkspace.getState().draftAside ?? shownWorkspace();
}

export async function setDraft(workspace: Workspace): Promise<void> {
  if (useWorkspace.getState().draftAside) useWorkspace.setState({ draftAside: workspace });
  else await showWorkspace(workspace);
}

/** The editor follows at once. It resolves when the worker holds the packs. */
export function showWorkspace(
  { packs, files }: Workspace,
  draftAside = useWorkspace.getState().draftAside,
): Promise<void> {
  const earlier = useFiles.getState().edits;
  const edits = new Map<string, Edits[string]>(Object.entries(earlier).filter(([pack]) => isServed(pack)));
  const deleted: string[] = [];
  for (const [key, text] of files) {
    const { pack, path } = fileOfKey(key);
    if (text === null) deleted.push(key);
    else edits.set(pack, Object.assign(edits.get(pack) ?? {}, { [path]: text }));
  }
  useWorkspace.setState({ packs, deleted, draftAside });
  // New edits have the worker check every pack, which should not hold up a first visit.
  if (edits.size + Object.keys(earlier).length > 0) useFiles.setState({ edits: Object.fromEntries(edits) });
  closeLostTabs();
  return (mounting = mounting.then(mount).catch((error) => report('packs', error)));
}

function closeLostTabs(): void {
  const { deleted } = useWorkspace.getState();
  for (const file of useFiles.getState().open)
    if (textOf(file) === undefined || deleted.includes(keyOf(file))) closeFile(file);
}

/** What the worker has of the workspace, by pack id. */
const mounted = new Map<string, { readonly stamp: KeptPack['stamp']; readonly without: string }>();
let mounting = Promise.resolve();

/** Packs are loaded one by one, since the later wins a tie of priority. */
async function mount(): Promise<void> {
  const { packs, deleted } = useWorkspace.getState();
  for (const [id, { stamp }] of mounted) {
    if (packs.get(id)?.stamp === stamp) continue;
    await removePack(id);
    mounted.delete(id);
  }
  for (const { id, stamp, source } of [...packs.values()].sort((a, b) => a.order - b.order)) {
    const paths = deleted.map(fileOfKey).flatMap(({ pack, path }) => (pack === id ? [path] : []));
    const without = paths.sort().join('\n');
    if (mounted.get(id)?.without === without) continue;
    mounted.set(id, { stamp, without });
    const files = Object.fromEntries(paths.map((path) => [path, null]));
    const changed: PackSource = paths.length ? { kind: 'changed', base: source, files } : source;
    await addPacks([changed]).catch((error) => report('packs', error, `The pack “${id}” cannot be loaded. `));
  }
  closeLostTabs();
}
