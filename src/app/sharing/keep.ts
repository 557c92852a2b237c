// Takes what a link holds into the draft.
import { fly, inPlace, recordedSpec, useFlight } from '../flight/flight';
import { packOfMission, usePlan } from '../flight/plan';
import { freeId } from '../state/names';
import { fileOfKey, type KeptPack, keptPack, keyOf, LOOSE_PACK } from '../state/workspace';
import { openFile, useFiles } from '../stores/files';
import { findPack } from '../stores/packs';
import { callWorker } from '../worker/client';
import { renamedManifest } from '../worker/manifest';
import type { PackSource } from '../worker/protocol';
import { change } from '../workspace/changes';
import { takeDesk } from '../workspace/desk';
import { freePackId } from '../workspace/pack-changes';
import { draft, shownWorkspace, showWorkspace } from '../workspace/workspace';
import { useVisit } from './visit';

/** A pack that the draft has an id for gets a number. A file that the draft has changed too leaves a version. */
export async function keepLink(): Promise<void> {
  const own = draft();
  const ids = new Map<string, string>();
  const packs: [string, KeptPack][] = [];
  const files = new Map<string, string | null>();

  for (const { id, source } of shownWorkspace().packs.values()) {
    if (own.packs.get(id)?.source === source) continue;
    if (source.kind === 'scripts') {
      for (const [path, text] of Object.entries(findPack(id)!.texts))
        files.set(keyOf({ pack: id, path }), text);
      if (!own.packs.has(LOOSE_PACK)) packs.push([id, keptPack(id, { kind: 'scripts', files: [] })]);
      continue;
    }
    const free = own.packs.has(id) ? freeId(freePackId(id), [...own.packs.keys()]) : id;
    const copy = async (): Promise<PackSource> => ({
      kind: 'zip',
      file: await callWorker((api) => api.workspace.copy(source, { id: free, name: findPack(id)!.name })),
    });
    packs.push([free, keptPack(free, free === id && source.kind !== 'changed' ? source : await copy())]);
    ids.set(id, free);
  }
  const idOf = (id: string) => ids.get(id) ?? id;
  for (const [key, text] of shownWorkspace().files) {
    const { pack, path } = fileOfKey(key);
    const renames = text && idOf(pack) !== pack && /^manifest\.toml$/i.test(path);
    const kept = renames ? renamedManifest(text, { id: idOf(pack), name: findPack(pack)!.name }) : text;
    files.set(keyOf({ pack: idOf(pack), path }), kept);
  }

  const { open } = useFiles.getState();
  const { mission } = usePlan.getState();
  const inputs = useFlight.getState().flown ? (await recordedSpec()).inputs : [];
  const departure = { ...inPlace(), inputs };
  const replaced = [...files].filter(([key, text]) => (own.files.get(key) ?? text) !== text).length;

  history.pushState(null, '', location.pathname + location.search);
  useVisit.setState({ arrived: null });
  await showWorkspace(draft(), null);
  const news = `The link’s files are in your draft.${replaced ? ' Your own versions of them are in the history.' : ''}`;
  await change('keeping the link', { packs, files: [...files] }, news);
  const home = packOfMission(mission);
  usePlan.setState({ mission: idOf(home) + mission.slice(home.length) });
  for (const { pack, path } of open) openFile({ pack: idOf(pack), path });
  takeDesk();
  await fly(departure);
}
