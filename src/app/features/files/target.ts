// What the commands for files act on.
import { app } from '../../common/app';
import { packOfMission } from '../../state/packs';
import type { PackFile } from '../../state/storage/workspace';
import { createStore } from '../../state/store';

/** The row of the file tree that was last in focus. A folder's path ends in a slash, and a pack's is empty. */
const [store, set] = createStore({ picked: null as PackFile | null }, app.source.scope);
app.files.subscribe(({ active }, before) => active !== before.active && set({ picked: null }));

export const treeFocus = { ...store, pick: (picked: PackFile): void => set({ picked }) };

/** That row; failing that, the file in the editor; failing that, the mission's pack. */
export function target(): PackFile {
  const flown = { pack: packOfMission(app.settings.get().mission), path: '' };
  return store.get().picked ?? app.files.get().active ?? flown;
}

export function isFile({ path }: PackFile): boolean {
  return path !== '' && !path.endsWith('/');
}
