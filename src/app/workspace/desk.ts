// Where the user left off: the mission with its settings, and the open files.
import { runSpec } from '../../run/spec';
import { useFlight } from '../flight/flight';
import { surveyPacks } from '../flight/library';
import { OPENING_MISSION, packOfMission, usePlan } from '../flight/plan';
import { useOpened } from '../replays/opened';
import type { Desk } from '../state/storage/format';
import { openFile, useFiles } from '../stores/files';
import { findPack } from '../stores/packs';
import { flyUnlessHung } from './hang';
import { keepDesk, keepVersions } from './saving';
import { useWorkspace } from './workspace';

/** The draft's. It stands still while a link or a replay is on show. */
let desk: Desk = { spec: runSpec(OPENING_MISSION), open: [], active: null };
let seated = false;

export function isAtDesk(): boolean {
  return seated;
}

export function leaveDesk(): void {
  seated = false;
}

/** Takes up the draft where it was left, once its packs are loaded. */
export async function returnToDesk(): Promise<void> {
  const { spec, open, active } = desk;
  const pack = packOfMission(spec.mission);
  const known = findPack(pack)?.bundled || useWorkspace.getState().packs.has(pack);
  usePlan.setState(known ? spec : runSpec(OPENING_MISSION), true);
  open.forEach(openFile);
  if (active) openFile(active);
  seated = true;
  await flyUnlessHung();
  // The first frame brings the selected aircraft's script to the front.
  if (active) requestAnimationFrame(() => openFile(active));
  await surveyPacks();
}

export function takeDesk(): void {
  seated = true;
  noteDesk();
}

function noteDesk(): void {
  if (!seated || useOpened.getState().file) return;
  const { open, active } = useFiles.getState();
  desk = { spec: { ...usePlan.getState(), inputs: [] }, open: [...open], active };
  keepDesk(desk);
}

export function startDesk(stored: Desk | null): void {
  desk = stored ?? desk;
  usePlan.subscribe(noteDesk);
  useFiles.subscribe(
    (now, earlier) => (now.open !== earlier.open || now.active !== earlier.active) && noteDesk(),
  );

  // Each run leaves a version of the files that have changed since the one before.
  useFlight.subscribe(({ flown }, { flown: earlier }) => {
    if (!flown || !earlier || flown === earlier || flown.edits !== useFiles.getState().edits) return;
    const changed = Object.entries(flown.edits).flatMap(([pack, texts]) =>
      Object.entries(texts).flatMap(([path, text]) =>
        earlier.edits[pack]?.[path] === text ? [] : { pack, path, text },
      ),
    );
    keepVersions(changed, seated ? 'Flown' : 'Flown in a link');
  });
}
