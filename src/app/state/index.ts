// The app state: all that the page shows, with no React and no DOM, so that it can be tested without a browser.
//
// It is made of parts, each a store with its actions, and each given only parts that are made before it. There is
// one source at a time and one run of it, and each has a `Scope`. What is tied to a scope goes when that ends: a
// store is reset, a notice is dismissed, and a late answer from the worker is dropped. So no part resets another.
import { type Changes, createChanges } from './changes';
import { createFiles, type Files } from './files';
import { createPackRequests, type PackRequests } from './pack-request';
import { createPacks, type Packs } from './packs';
import { Playback } from './playback';
import { createRun, type Run } from './run';
import { createRunChanges, type RunChanges } from './run-changes';
import { createSavedWork, type SavedWork, type StorageHost } from './saved-work';
import {
  createLayout,
  createNotices,
  createViewSetup,
  type Layout,
  type Notices,
  type ViewSetup,
} from './screen';
import { createSelection, type EntitySelection } from './selection';
import { createServed, type Served } from './served';
import { createSettings, type PageSettings } from './settings';
import { createSources, type Sources } from './source';
import { createScope, type Preferences } from './store';
import { createWorkerClient, type WorkerClient, type WorkerHost } from './worker-client';

export interface AppState {
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly layout: Layout;
  readonly viewing: ViewSetup;
  readonly worker: WorkerClient;
  readonly saved: SavedWork;
  readonly packs: Packs;
  readonly files: Files;
  readonly settings: PageSettings;
  readonly playback: Playback;
  readonly selection: EntitySelection;
  readonly run: Run;
  readonly runChanges: RunChanges;
  readonly served: Served;
  readonly packRequests: PackRequests;
  readonly source: Sources;
  readonly changes: Changes;
}

/** Nothing is started, read or fetched until the first `source.open`. */
export function createAppState(workerHost: WorkerHost, storage: StorageHost): AppState {
  const sources = createScope();
  const [sourceScope] = sources;
  const notices = createNotices(sourceScope);
  const layout = createLayout(sourceScope);
  const viewing = createViewSetup();
  const worker = createWorkerClient(workerHost, notices);
  const saved = createSavedWork(storage, notices);
  const packs = createPacks(workerHost, worker, notices, sourceScope);
  const files = createFiles(saved, packs, sourceScope);
  const settings = createSettings(packs);
  const playback = new Playback();
  const selection = createSelection(playback, files, (file, tick) => run.flownText(file, tick), sourceScope);
  const packRequests = createPackRequests(worker, layout);
  const { preferences } = storage;
  const basics = {
    preferences,
    notices,
    layout,
    viewing,
    worker,
    saved,
    packs,
    files,
    settings,
    playback,
    selection,
    packRequests,
  };

  const run: Run = createRun(basics, sourceScope);
  const runChanges = createRunChanges({ ...basics, run });
  const served = createServed({ ...basics, run }, sourceScope);
  const source = createSources({ ...basics, run, served }, sources);
  const changes = createChanges({ ...basics, run, source });
  return { ...basics, run, runChanges, served, source, changes };
}
