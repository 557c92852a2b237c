// Changes to the packs and to which files they hold. Each can be undone, and keeps the texts that it displaces.
import { fly, flyMission } from '../flight/flight';
import { bundledSource, surveyPacks } from '../flight/library';
import { OPENING_MISSION, packOfMission, plannedMission, usePlan } from '../flight/plan';
import { openFile, type PackFile, sameFile, textOf, useFiles } from '../stores/files';
import { dismiss, notify } from '../stores/notices';
import { findPack, usePacks } from '../stores/packs';
import { callWorker } from '../worker/client';
import type { PackSource } from '../worker/summary';
import { amended, type Amendment, difference, fileOfKey, keptPack, keyOf, LOOSE_PACK } from './model';
import { freeId } from './names';
import { keepVersions } from './saving';
import { manifestOf } from './manifest';
import { shownWorkspace, showWorkspace, useWorkspace } from './workspace';

/** Where missions go that are made on the map. */
const OWN_PACK = 'mine';

const undoable: { readonly deed: string; readonly inverse: Amendment }[] = [];

// A link's workspace and the draft do not share their past.
useWorkspace.subscribe(({ draftAside }, earlier) => {
  if (!draftAside !== !earlier.draftAside) forgetChanges();
});

export function forgetChanges(): void {
  undoable.length = 0;
  dismiss('change');
}

async function apply(amendment: Amendment): Promise<Amendment> {
  const before = shownWorkspace();
  const after = amended(before, amendment);
  const displaced = difference(before, after).files.flatMap(([key]) => {
    const text = textOf(fileOfKey(key));
    return text ? [{ ...fileOfKey(key), text }] : [];
  });
  keepVersions(displaced, 'Before a change');
  await showWorkspace(after);
  await surveyPacks();
  return difference(after, before);
}

/** `deed` completes "Undo …". With `news`, a notice offers that. */
export async function change(deed: string, amendment: Amendment, news?: string): Promise<void> {
  dismiss('change');
  undoable.push({ deed, inverse: await apply(amendment) });
  if (news) notify({ topic: 'change', tone: 'good', text: news, action: { name: 'Undo', run: undoChange } });
}

export function canUndo(): boolean {
  return undoable.length > 0;
}

export async function undoChange(): Promise<void> {
  const last = undoable.pop();
  if (!last) return;
  // A pack that comes back is loaded last, and must be so after a reload too.
  const packs = last.inverse.packs?.map(([id, pack]) => [id, pack && keptPack(id, pack.source)] as const);
  await apply({ ...last.inverse, packs });
  notify({ topic: 'change', tone: 'good', text: `Undid ${last.deed}.` });
  const restored = last.inverse.files
    ?.map(([key]) => fileOfKey(key))
    .find((file) => textOf(file) !== undefined);
  if (restored && !packs?.length) openFile(restored);
  await leaveLostMission();
}

async function leaveLostMission(): Promise<void> {
  if (!plannedMission()) await flyMission(OPENING_MISSION);
}

/** The files of a pack that can be edited. */
export function pathsIn(pack: string): string[] {
  return Object.keys({ ...findPack(pack)?.texts, ...useFiles.getState().edits[pack] });
}

export function hasOriginal({ pack, path }: PackFile): boolean {
  return findPack(pack)?.texts[path] !== undefined;
}

/** Why a file cannot be renamed or deleted. Null if it can. */
export function whyFixed(file: PackFile): string | null {
  if (/^manifest\.toml$/i.test(file.path)) return 'A pack needs its manifest.';
  if (useWorkspace.getState().packs.has(file.pack) || !hasOriginal(file)) return null;
  return findPack(file.pack)?.bundled ? 'It is bundled. Fork its pack first.' : 'It is a file on your disk.';
}

const removal = (file: PackFile) => [keyOf(file), hasOriginal(file) ? null : undefined] as const;

/** Adds a file or replaces its text, and opens it. */
export async function putFile(file: PackFile, text: string, news?: string): Promise<void> {
  const original = text === findPack(file.pack)?.texts[file.path];
  const deed = `${textOf(file) === undefined ? 'adding' : 'the change to'} ${file.path}`;
  await change(deed, { files: [[keyOf(file), original ? undefined : text]] }, news);
  openFile(file);
}

export async function renameFile(file: PackFile, path: string): Promise<void> {
  const renamed = { pack: file.pack, path };
  const wasOpen = useFiles.getState().open.some((tab) => sameFile(tab, file));
  const wasFlown =
    packOfMission(usePlan.getState().mission) === file.pack && plannedMission()?.path === file.path;
  const files = [removal(file), [keyOf(renamed), textOf(file)] as const];
  await change(`renaming ${file.path}`, { files }, `Renamed ${file.path} to ${path}.`);
  if (wasOpen) openFile(renamed);
  const mission = findPack(file.pack)?.missions.find((each) => each.path === path);
  if (wasFlown) await (mission ? flyMission(mission.name) : leaveLostMission());
}

export async function deleteFile(file: PackFile): Promise<void> {
  await change(`deleting ${file.path}`, { files: [removal(file)] }, `Deleted ${file.path}.`);
  await leaveLostMission();
}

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
