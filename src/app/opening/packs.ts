import { fly, flyMission } from '../flight/flight';
import { addPacks, removePack, surveyPacks } from '../flight/library';
import { OPENING_MISSION, packOfMission, plannedMission, usePlan } from '../flight/plan';
import { counted } from '../playback/wording';
import { openFile } from '../stores/files';
import { showPanel } from '../stores/layout';
import { notify } from '../stores/notices';
import { findPack } from '../stores/packs';
import type { PackSource } from '../worker/summary';

/** Loads a pack of the user's, says what it holds, and flies its first mission or, if it is a newer copy, the present one. */
export async function openPack(source: PackSource): Promise<void> {
  const [id] = await addPacks([source]);
  await surveyPacks();
  const { name, missions, scripts, problems } = findPack(id)!;
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const holdings = `${counted(missions.length, 'mission')} and ${counted(scripts.length, 'script')}`;
  notify({
    topic: 'open',
    tone: errors ? 'warn' : 'good',
    text: `Opened ${name}: ${holdings}${errors ? `, with ${counted(errors, 'error')}` : ''}.`,
    action: problems.length ? { name: 'Problems', run: () => showPanel('problems') } : undefined,
  });

  const first = missions.find(({ objects }) => objects.length > 0);
  // A run sees only the packs that it started with, so even one with no mission needs a new run.
  await (first && !missions.some((mission) => mission === plannedMission()) ? flyMission(first.name) : fly());
  if (!first && scripts.length) openFile({ pack: id, path: scripts[0].path });
}

export async function closePack(id: string): Promise<void> {
  await removePack(id);
  if (packOfMission(usePlan.getState().mission) === id) await flyMission(OPENING_MISSION);
}

const looseScripts = new Map<string, File>();

/** Scripts that are opened on their own gather in one pack, where they can require each other. */
export function openScripts(files: readonly File[]): Promise<void> {
  if (!findPack('scripts')) looseScripts.clear();
  for (const file of files) looseScripts.set(file.name, file);
  return openPack({ kind: 'scripts', files: [...looseScripts.values()] });
}
