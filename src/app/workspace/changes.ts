// Changes to the packs and to which files they hold. Each can be undone, and keeps the texts that it displaces.
import { flyMission } from '../flight/flight';
import { surveyPacks } from '../flight/library';
import { OPENING_MISSION, plannedMission } from '../flight/plan';
import { amended, type Amendment, difference, fileOfKey, keptPack } from '../state/workspace';
import { openFile, textOf } from '../stores/files';
import { dismiss, notify } from '../stores/notices';
import { keepVersions } from './saving';
import { shownWorkspace, showWorkspace, useWorkspace } from './workspace';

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

/** Goes back to the opening mission if the planned one is gone. */
export async function leaveLostMission(): Promise<void> {
  if (!plannedMission()) await flyMission(OPENING_MISSION);
}
