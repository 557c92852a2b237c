import { PACK_LIMITS } from '../../pack/files/problem';
import { fly, flyMission } from '../flight/flight';
import { plannedMission } from '../flight/plan';
import { useVisit } from '../sharing/visit';
import { counted } from '../state/wording';
import { keptPack, keyOf, LOOSE_PACK } from '../state/workspace';
import { openFile } from '../stores/files';
import { showPanel } from '../stores/layout';
import { notify } from '../stores/notices';
import { findPack } from '../stores/packs';
import { callWorker } from '../worker/client';
import type { PackSource } from '../worker/protocol';
import { change } from '../workspace/changes';
import { pathsIn } from '../workspace/file-changes';
import { putPack } from '../workspace/pack-changes';
import { draftRestored } from '../workspace/start';
import { useWorkspace } from '../workspace/workspace';

/** Says what a pack holds, and flies its first mission or, if it is a newer copy, the present one. */
async function introduce(id: string): Promise<void> {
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

/** Adds a pack to the workspace, or hands it to the link that is waiting for it. */
export async function openPack(source: PackSource): Promise<void> {
  await draftRestored();
  const { request } = useVisit.getState();
  if (request) return request.supply(source);
  const { id } = await callWorker((api) => api.workspace.identify(source));
  await putPack(id, source);
  await introduce(id);
}

/** Scripts that are opened on their own gather in one pack, where they can require each other. */
export async function openScripts(scripts: readonly File[]): Promise<void> {
  if (scripts.some(({ size }) => size > PACK_LIMITS.textBytes))
    throw new Error('A script is larger than the limit of 2 MB.');
  const texts = await Promise.all(scripts.map((script) => script.text()));
  await draftRestored();
  const pack = LOOSE_PACK;
  const paths = scripts.map(
    ({ name }) => pathsIn(pack).find((path) => path.toLowerCase() === name.toLowerCase()) ?? name,
  );
  const isNew = !useWorkspace.getState().packs.has(pack);
  await change(`opening ${paths.join(', ')}`, {
    packs: isNew ? [[pack, keptPack(pack, { kind: 'scripts', files: [] })]] : [],
    files: paths.map((path, place) => [keyOf({ pack, path }), texts[place]]),
  });
  await introduce(pack);
  openFile({ pack, path: paths[0] });
}
