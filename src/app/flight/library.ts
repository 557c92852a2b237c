// Keeps the page's list of packs in step with the worker's shelf.
import bundledPacks from 'virtual:bundled-packs';
import { shallow } from 'zustand/shallow';
import { closeFile, useFiles } from '../stores/files';
import { dismiss, report } from '../stores/notices';
import { findPack, usePacks } from '../stores/packs';
import { callWorker, onWorkerRestart } from '../worker/client';
import type { PackContents, PackSource, PackSurvey } from '../worker/protocol';

/** A pause in typing this long has the definitions checked again. */
const SURVEY_DELAY_MS = 400;

const UNSURVEYED: PackSurvey = { missions: [], scripts: [], problems: [] };

/** By pack id, for a worker that is restarted. */
const ownSources = new Map<string, PackSource>();
let loading: Promise<unknown> = Promise.resolve();
let revision = 0;
let surveyTimer: ReturnType<typeof setTimeout> | undefined;

/** Resolves once the worker holds every pack that it has been given, to a number that rises as packs come and go. */
export async function packsLoaded(): Promise<number> {
  await loading;
  return revision;
}

/** Hands packs to the worker and gives their ids. The next `surveyPacks` lists their missions, scripts and problems. */
export function addPacks(added: readonly PackSource[]): Promise<string[]> {
  const sceneryChanges = !added.every(keepsScenery);
  const adding = added.map(async (source) => {
    const id = await callWorker((api) => api.packs.add(source));
    if (source.kind !== 'bundled') ownSources.set(id, source);
    return id;
  });
  const listed = Promise.allSettled([loading, ...adding]).then(() => listPacks(sceneryChanges));
  loading = listed.catch(() => {});
  return listed.then(() => Promise.all(adding));
}

export async function removePack(id: string): Promise<void> {
  ownSources.delete(id);
  for (const file of useFiles.getState().open) if (file.pack === id) closeFile(file);
  await callWorker((api) => api.packs.remove(id));
  await listPacks();
  await surveyPacks();
}

/** Saving a script in a followed pack need not have the view build its ground again. */
function keepsScenery(source: PackSource): boolean {
  return source.kind === 'served' && [...ownSources.values()].some((other) => shallow(other, source));
}

async function listPacks(sceneryChanges = true): Promise<void> {
  const contents = await callWorker((api) => api.packs.contents());
  if (sceneryChanges) revision++;
  usePacks.setState({
    packs: contents.sort(byRank).map((pack) => ({ ...UNSURVEYED, ...findPack(pack.id), ...pack })),
  });
}

export async function surveyPacks(): Promise<void> {
  await loading;
  try {
    const surveys = await callWorker((api) => api.packs.survey(useFiles.getState().edits));
    usePacks.setState(({ packs }) => ({ packs: packs.map((pack) => ({ ...pack, ...surveys[pack.id] })) }));
    dismiss('survey');
  } catch (error) {
    report('survey', error);
  }
}

/** The user's packs, the newest first; then the starter pack; then the other bundled ones by id. */
function byRank(a: PackContents, b: PackContents): number {
  const rank = (pack: PackContents) => (!pack.bundled ? 0 : pack.id === 'starter' ? 1 : 2);
  return rank(a) - rank(b) || (a.bundled ? a.id.localeCompare(b.id) : 0);
}

/** Where a bundled pack is fetched from. Undefined if none has this id. */
export function bundledSource(id: string): PackSource | undefined {
  const pack = bundledPacks.find(({ name }) => name === id);
  return pack && { kind: 'bundled', url: new URL(pack.url, location.href).href };
}

/** Every pack that the simulator holds, in the order of loading. */
export function packSources(): PackSource[] {
  return [...bundledPacks.map(({ name }) => bundledSource(name)!), ...ownSources.values()];
}

function stockWorker(): void {
  addPacks(packSources()).catch((error) => report('packs', error, 'A pack could not be loaded. '));
}

export function startLibrary(): void {
  stockWorker();
  onWorkerRestart(stockWorker);
  useFiles.subscribe(({ edits }, earlier) => {
    if (edits === earlier.edits) return;
    clearTimeout(surveyTimer);
    surveyTimer = setTimeout(surveyPacks, SURVEY_DELAY_MS);
  });
}
