// Everything that the palette can find.
import { defaultFilter } from 'cmdk';
import { FileCode2, Plane } from 'lucide-react';
import { COMMANDS } from '../commands';
import type { Command } from '../commands/command';
import { showPalette } from '../commands/help';
import { flyMission } from '../flight/flight';
import { fileName, revealLine, useFiles } from '../stores/files';
import { usePacks } from '../stores/packs';

export interface Entry extends Command {
  readonly kind: 'Command' | 'Mission' | 'File';
  /** Which pack it is in, and by what name. */
  readonly detail?: string;
}

/** More than this are never read: one types another letter. */
const MOST_SHOWN = 80;

export function allEntries(): Entry[] {
  const { packs } = usePacks.getState();
  const { edits } = useFiles.getState();
  const commands = COMMANDS.filter((command) => command !== showPalette).map((command): Entry => ({
    ...command,
    kind: 'Command',
  }));
  const missions = packs
    .flatMap((pack) => pack.missions)
    .map(({ name, title }): Entry => ({
      kind: 'Mission',
      name: title,
      detail: name,
      icon: Plane,
      run: () => flyMission(name),
    }));
  const files = packs.flatMap(({ id: pack, texts }) =>
    Object.keys({ ...texts, ...edits[pack] }).map((path): Entry => ({
      kind: 'File',
      name: fileName({ path }),
      detail: `${pack}/${path}`,
      icon: FileCode2,
      run: () => revealLine({ pack, path, line: 1 }, { focus: true }),
    })),
  );
  return [...commands, ...missions, ...files];
}

/**
 * The best first. A match in the name counts for more than one in the detail, and a tie keeps its order.
 * What cannot be done just now is listed only when it is asked for.
 */
export function search(entries: readonly Entry[], query: string): Entry[] {
  const words = query.trim();
  if (!words) return entries.filter((entry) => !entry.obstacle?.()).slice(0, MOST_SHOWN);
  return entries
    .map((entry) => ({
      entry,
      score: Math.max(defaultFilter(entry.name, words), 0.9 * defaultFilter(entry.detail ?? '', words)),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SHOWN)
    .map(({ entry }) => entry);
}
