// How the files in the editor stand to those that the run on show flies.
import { useOpened } from '../replays/opened';
import { fileKey, type PackFile, sameFile, textOf, useFiles } from '../stores/files';
import { findPack } from '../stores/packs';
import type { Edits } from '../worker/protocol';
import { useFlight } from './flight';

/** The text of a file that the run has on a tick; by default, at its end. */
export function flownText(file: PackFile, tick = Infinity): string | undefined {
  const { flown, revisions } = useFlight.getState();
  const revision = revisions.findLast((edit) => edit.tick <= tick && sameFile(edit, file));
  return revision?.text ?? flown?.edits[file.pack]?.[file.path] ?? findPack(file.pack)?.texts[file.path];
}

function filesIn(edits: Edits): PackFile[] {
  return Object.entries(edits).flatMap(([pack, texts]) => Object.keys(texts).map((path) => ({ pack, path })));
}

/** The files that differ from what the run has on a tick, or comes to have. */
export function unflownFiles(tick = Infinity): PackFile[] {
  const { flown, revisions } = useFlight.getState();
  if (!flown) return [];
  // A replay is flown from its own files alone, and they are all among its edits.
  const own = useOpened.getState().file ? [] : filesIn(useFiles.getState().edits);
  const files = [...own, ...filesIn(flown.edits), ...revisions];
  return [
    ...new Map(files.map(({ pack, path }) => [fileKey({ pack, path }), { pack, path }])).values(),
  ].filter((file) => textOf(file) !== flownText(file, tick) || textOf(file) !== flownText(file));
}
