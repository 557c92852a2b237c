// The worker: it holds the packs and flies the runs. The page reaches it through `client.ts`.
import { expose, proxy } from 'comlink';
import { type Change, type RecordingSource, RunRecorder, type RunSpec } from '../../run';
import { describeCommands } from '../../sim';
import { debuggingServices } from '../debugging/services';
import { sceneServices } from './map-editor';
import { type Opening, Pacer, type Scenery } from './pacer';
import { PackCache } from './pack-cache';
import { workspaceServices } from './pack-tools';
import type { Edits, PackSource } from './protocol';
import { replayServices } from './replays';
import { packFrom } from './sources';
import { viewServices } from './terrain';
import { createExaminer } from './trials';

const shelf = new PackCache();
let pacer: Pacer | null = null;

function flying(): Pacer {
  if (!pacer) throw new Error('Nothing is being flown. Run the mission again.');
  return pacer;
}

function begin(reel: RecordingSource, scenery: Scenery, port: MessagePort): Opening {
  // With a first tick to show, the page goes from one run to the next with no blank between.
  reel.advance(1);
  const first = reel.takeUpdate();
  pacer?.stop();
  pacer = new Pacer(reel, scenery, (news, transfer) => port.postMessage(news, transfer));
  return { header: reel.header, first };
}

const api = {
  ping: () => true,

  packs: proxy({
    async add(source: PackSource) {
      const pack = await packFrom(source);
      shelf.add(pack);
      return pack.id;
    },
    remove: (id: string) => shelf.remove(id),
    contents: () => shelf.contents(),
    survey: (edits: Edits) => shelf.survey(edits),
  }),

  run: proxy({
    /** Posts `RunNews` to `port` until the next start. A run that cannot start leaves the last one as it is. */
    start(spec: RunSpec, edits: Edits, port: MessagePort) {
      const studio = new RunRecorder(shelf.library(edits), spec);
      return begin(studio, studio.stage, port);
    },
    input: (tick: number, change: Change) => flying().input(tick, change),
    flyTo: (horizon: number) => pacer?.flyTo(horizon),
    refill: (chunk: number) => flying().refill(chunk),
    /** With the inputs so far. */
    spec: () => flying().studio.spec,
    commands: () => describeCommands(flying().studio.stage),
  }),

  examiner: proxy(createExaminer((edits) => shelf.library(edits))),

  workspace: proxy(workspaceServices((edits) => shelf.library(edits))),
  view: proxy(viewServices(() => flying().scenery)),
  scene: proxy(sceneServices(() => flying().scenery)),
  debugging: proxy(debuggingServices(flying)),
  replays: proxy(replayServices({ library: () => shelf.library({}), flying, begin })),
};

export type WorkerApi = typeof api;

expose(api);
