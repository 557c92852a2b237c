import { aliasOf, campaignFilesOf, classify, type Library, type Pack, withEdits } from '../../pack';
import { UnusableInput } from '../spec';

/**
 * Another version of a pack, to load beside it. It hides nothing, and no other pack sees it: its scripts and missions
 * are reached as `id:name`, and find its own modules and aircraft first. It takes the current version's missions, so
 * that both fly the same starts and are held to the same expectations.
 */
export function earlierVersionOf(current: Pack, earlier: Pick<Pack, 'files' | 'loose'>): Pack {
  const missionsOf = ({ files, loose }: typeof earlier): string[] =>
    files.paths.filter((path) => classify(path, loose)?.kind === 'mission');
  const edits = Object.fromEntries([
    ...missionsOf(earlier).map((path) => [path, null]),
    ...[...missionsOf(current), ...campaignFilesOf(current)].map((path) => [path, current.files.read(path)]),
  ]);
  return aliasOf(`${current.id}@old`, earlier, withEdits(earlier.files, edits));
}

/** A link and a replay know a pack by its manifest, which two versions share. Throws `UnusableInput`. */
export function refuseTwoVersions({ packs }: Library): void {
  if (packs.some(({ alias }) => alias))
    throw new UnusableInput(
      'This flight holds two versions of a pack, and cannot be stored. Compare against an opponent to get one that can.',
    );
}
