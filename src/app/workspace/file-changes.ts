// Adding, renaming and deleting files.
import { flyMission } from '../flight/flight';
import { packOfMission, plannedMission, usePlan } from '../flight/plan';
import { keyOf } from '../state/workspace';
import { openFile, type PackFile, sameFile, textOf, useFiles } from '../stores/files';
import { findPack } from '../stores/packs';
import { change, leaveLostMission } from './changes';
import { useWorkspace } from './workspace';

/** The files of a pack that can be edited. */
export function pathsIn(pack: string): string[] {
  return Object.keys({ ...findPack(pack)?.texts, ...useFiles.getState().edits[pack] });
}

function hasOriginal({ pack, path }: PackFile): boolean {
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
