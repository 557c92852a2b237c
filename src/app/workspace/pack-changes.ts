// Adding, forking and deleting packs.
import { fly } from '../flight/flight';
import { bundledSource } from '../flight/library';
import { plannedMission, usePlan } from '../flight/plan';
import { freeId } from '../state/names';
import { type Amendment, fileOfKey, keptPack, keyOf, LOOSE_PACK } from '../state/workspace';
import { type PackFile, useFiles } from '../stores/files';
import { findPack, usePacks } from '../stores/packs';
import { callWorker } from '../worker/client';
import { manifestOf } from '../worker/manifest';
import type { PackSource } from '../worker/protocol';
import { change, leaveLostMission } from './changes';
import { pathsIn, putFile } from './file-changes';
import { shownWorkspace, useWorkspace } from './workspace';

/** Where missions go that are made on the map. */
const OWN_PACK = 'mine';

/** Moves the changed files of one pack to another or, with no `to`, drops them. */
function moveFiles(from: string, to?: string): Required<Amendment>['files'] {
  return [...shownWorkspace().files].flatMap(([key, text]) => {
    const { pack, path } = fileOfKey(key);
    if (pack !== from) return [];
    return [[key, undefined] as const, ...(to ? [[keyOf({ pack: to, path }), text] as const] : [])];
  });
}

/** It replaces a pack of its id, changes and all. A copy of a bundled pack takes the id but not the edits. */
export function putPack(id: string, source: PackSource): Promise<void> {
  const replaces = useWorkspace.getState().packs.has(id);
  const files = moveFiles(id, !replaces && bundledSource(id) ? `bundled/${id}` : undefined);
  const news = `The pack “${id}” has replaced the one that you had. Your edits to that are in the history.`;
  const amendment = { packs: [[id, keptPack(id, source)] as const], files };
  return change(`opening ${id}`, amendment, replaces && files.length ? news : undefined);
}

export async function deletePack(id: string): Promise<void> {
  const files = [...moveFiles(id), ...moveFiles(`bundled/${id}`, id)];
  const scripts = findPack(id)?.scripts.map(({ name }) => `lua ${name}`) ?? [];
  await change(`deleting ${id}`, { packs: [[id, undefined]], files }, `Deleted the pack “${id}”.`);
  const ai = Object.entries(usePlan.getState().ai);
  const kept = ai.filter(([, line]) => !scripts.includes(line));
  usePlan.setState({ ai: Object.fromEntries(kept) });
  await (kept.length < ai.length && plannedMission() ? fly() : leaveLostMission());
}

export function freePackId(name: string): string {
  const loaded = usePacks.getState().packs.map(({ id }) => id);
  return freeId(name, [...loaded, ...useWorkspace.getState().packs.keys(), LOOSE_PACK, 'builtin']);
}

export function sourceOfTexts(texts: Readonly<Record<string, string>>): PackSource {
  const files = Object.entries(texts).map(([path, text]) => [path, new File([text], path)] as const);
  return { kind: 'folder', files: new Map(files) };
}

/** A copy of a pack as it stands, edits included. Gives its id. */
export async function forkPack(of: string, name: string): Promise<string> {
  const id = freePackId(name);
  const file = await callWorker((api) => api.workspace.fork(of, useFiles.getState().edits, { id, name }));
  await putPack(id, { kind: 'zip', file });
  return id;
}

/** Puts a new mission in the pack "mine", which is made if need be. `mission` is the name that flies it. */
export async function createMission(
  name: string,
  yaml: string,
): Promise<PackFile & { readonly mission: string }> {
  const pack = OWN_PACK;
  if (!findPack(pack)) {
    const depends = usePacks
      .getState()
      .packs.flatMap(({ id, bundled }) => (bundled ? id.split('/').slice(-1) : []));
    await putPack(
      pack,
      sourceOfTexts({ 'manifest.toml': manifestOf({ id: pack, name: 'My pack' }, depends) }),
    );
  }
  const taken = pathsIn(pack).map((path) => path.replace(/^missions\/(.*)\.yaml$/i, '$1'));
  const id = freeId(name, taken, 'mission');
  const file = { pack, path: `missions/${id}.yaml` };
  await putFile(file, yaml);
  return { ...file, mission: `${pack}:${id}` };
}
