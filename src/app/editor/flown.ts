import { useFlight } from '../flight/flight';
import { flownText } from '../flight/revisions';
import { type PackFile, sameFile, textOf } from '../stores/files';

/** The tick from which the recording's line numbers fit a file. Once it is edited, none do until the edit is flown. */
export function asFlownFrom(file: PackFile): number {
  const { flown, revisions } = useFlight.getState();
  if (!flown || textOf(file) !== flownText(file)) return Infinity;
  return revisions.findLast((revision) => sameFile(revision, file))?.tick ?? 0;
}
