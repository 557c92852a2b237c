// What the workspace's commands act on.
import { create } from 'zustand';
import { packOfMission, usePlan } from '../flight/plan';
import { type PackFile, useFiles } from '../stores/files';
import { showDialog } from '../stores/layout';

/** The row of the file tree that was last in focus. A folder's path ends in a slash, and a pack's is empty. */
export const useTarget = create<{ readonly picked: PackFile | null }>(() => ({ picked: null }));

useFiles.subscribe(
  ({ active }, earlier) => active !== earlier.active && useTarget.setState({ picked: null }),
);

/** That row; failing that, the file in the editor; failing that, the mission's pack. */
export function target(): PackFile {
  const flown = { pack: packOfMission(usePlan.getState().mission), path: '' };
  return useTarget.getState().picked ?? useFiles.getState().active ?? flown;
}

export function isFile({ path }: PackFile): boolean {
  return path !== '' && !path.endsWith('/');
}

export function showHistoryOf(picked: PackFile): void {
  useTarget.setState({ picked });
  showDialog('history');
}
