// What a file has been, for restoring it or comparing with it.
import type { Files } from '../../state/files';
import type { Version } from '../../state/storage/format';
import { type PackFile, sameFile } from '../../state/storage/workspace';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export interface EarlierText {
  readonly text: string;
  /** When it was kept, or "Original". */
  readonly title: string;
  readonly occasion: string;
}

/** The newest first, and last the file as its pack has it. Those that equal the present text are left out. */
export function earlierTextsOf(files: Files, file: PackFile, versions: readonly Version[]): EarlierText[] {
  const original = files.originalOf(file);
  return versions
    .filter((version) => sameFile(version, file) && version.text !== original)
    .map(({ text, occasion, timeMs }) => ({ text, title: WHEN.format(timeMs), occasion }))
    .reverse()
    .concat(
      original === undefined ? [] : { text: original, title: 'Original', occasion: 'As its pack has it' },
    )
    .filter(({ text }) => text !== files.textOf(file));
}
