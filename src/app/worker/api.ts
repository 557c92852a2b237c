// All that the page can ask of the simulation's worker. The worker holds the packs of one source and flies one run,
// which a `Pacer` posts to the page as it grows. Messages are taken in order, so a call concerns the run that was
// started last. The page's side is `state/worker-client.ts`.
import { proxy, transfer } from 'comlink';
import { TICKS_PER_SECOND } from '../../math';
import type { Library, Pack } from '../../pack';
import {
  buffersOf,
  type Change,
  coverageOf,
  type Edit,
  findMission,
  findRun,
  FlightLogPlayer,
  type Job,
  type LineQuery,
  planOf,
  recordFile,
  type RecordingFormat,
  type RecordingSource,
  type RecordingUpdate,
  refuseTwoVersions,
  Rerun,
  RunRecorder,
  type RunSpec,
  traceTick,
  trialOf,
  whyNot,
} from '../../run';
import { terrainOf, describeCommands } from '../../sim';
import { mapServices } from './map-editor';
import { Pacer, type RecordingStart, type Scenery } from './pacer';
import { PackCache } from './pack-cache';
import { packTools } from './pack-tools';
import type { Edits, LoadedPacks, PackEntry } from './protocol';
import { holdsRecording, infoOf, packsOf, type ReadFile, readRecording } from './replays';
import type { ServedCache } from './served-files';
import { runJob } from './slices';
import { packFrom } from './sources';
import { viewServices } from './terrain';

function* recordToEnd(recorder: RunRecorder): Job<RecordingUpdate> {
  while (!recorder.done) {
    recorder.advance(1);
    yield recorder.tick / (recorder.spec.seconds * TICKS_PER_SECOND);
  }
  return recorder.takeUpdate();
}

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `WorkerApi` is what this returns.
export function createWorkerApi() {
  const loaded = new PackCache();
  const served: ServedCache = new Map();
  let held = new Map<string, { readonly version: string; readonly pack: Pack }>();
  /** The file that was read last. */
  let read: ReadFile | null = null;
  /** The replay that is the source. Its packs stand in for the loaded ones, which lend it their terrain. */
  let replay: { readonly file: ReadFile; readonly packs: PackCache } | null = null;
  let pacer: Pacer | null = null;

  const packs = (): PackCache => replay?.packs ?? loaded;
  const library = (edits: Edits): Library => packs().library(edits);

  function flying(): Pacer {
    if (!pacer) throw new Error('Nothing is being flown. Run the mission again.');
    return pacer;
  }

  /** Posts `RunNews` to `port` until the next start. A run that cannot start leaves the last one as it is. */
  function begin(source: RecordingSource, scenery: Scenery, port: MessagePort): RecordingStart {
    // With a first tick to show, the page goes from one run to the next with no blank between.
    source.advance(1);
    const first = source.takeUpdate();
    pacer?.stop();
    pacer = new Pacer(source, scenery, (news, buffers) => port.postMessage(news, buffers));
    return { header: source.header, first };
  }

  function playTrack({ flightLog, catalog }: ReadFile, port: MessagePort): RecordingStart {
    return begin(new FlightLogPlayer(flightLog), { catalog, terrain: terrainOf(catalog) }, port);
  }

  async function load(entries: readonly PackEntry[]): Promise<LoadedPacks> {
    const failures: Record<string, string> = {};
    const reading = entries.map(async ({ key, version, source }) => {
      const earlier = held.get(key);
      try {
        return [
          [
            key,
            earlier?.version === version ? earlier : { version, pack: await packFrom(source, served) },
          ] as const,
        ];
      } catch (error) {
        failures[key] = (error as Error).message;
        return earlier ? [[key, earlier] as const] : [];
      }
    });
    held = new Map((await Promise.all(reading)).flat());
    loaded.load(Array.from(held.values(), ({ pack }) => pack));
    replay = null;
    const ids = Object.fromEntries(Array.from(held, ([key, { pack }]) => [key, pack.id]));
    return { contents: loaded.contents(), ids, failures };
  }

  return {
    ping: () => true,

    packs: proxy({ load, survey: (edits: Edits) => packs().survey(edits), ...packTools(library) }),

    run: proxy({
      start(spec: RunSpec, edits: Edits, port: MessagePort) {
        const recorder = new RunRecorder(library(edits), spec);
        return begin(recorder, recorder.stage, port);
      },
      stop() {
        pacer?.stop();
        pacer = null;
      },
      input: (tick: number, change: Change) => flying().input(tick, change),
      revise: (tick: number, edits: readonly Edit[]) => flying().revise(tick, edits),
      flyTo: (horizon: number) => pacer?.flyTo(horizon),
      refill: (chunk: number) => flying().refill(chunk),
      /** With the inputs so far. */
      spec: () => flying().recorder.spec,
      commands: () => describeCommands(flying().recorder.stage),
      async save(format: RecordingFormat, mostTicks: number, port: MessagePort) {
        const { library, spec } = flying().recorder;
        if (format === 'sortie') refuseTwoVersions(library);
        const bytes = await runJob(recordFile(library, spec, format, mostTicks), port);
        return transfer(bytes, [bytes.buffer as ArrayBuffer]);
      },
    }),

    recordings: proxy({
      /** Changes nothing that is on show. */
      async read(file: Blob, name: string) {
        return infoOf((read = await readRecording(file, name, loaded.library({}))));
      },
      /** Makes the replay that was read last the source, until packs are next loaded. */
      enter() {
        replay = { file: read!, packs: packsOf(read!.replay!) };
        return replay.packs.contents();
      },
      /** Flies the replay that is the source, and checks it against its recording. */
      rerun(port: MessagePort) {
        const rerun = new Rerun(replay!.file.replay!);
        return begin(rerun, rerun.stage, port);
      },
      playTrack: (of: 'source' | 'last read', port: MessagePort) =>
        playTrack(of === 'source' ? replay!.file : read!, port),
      holdsRecording,
    }),

    /** These work on copies of the run. */
    debugging: proxy({
      debrief: () => flying().recorder.debrief,
      trace: (entity: number, tick: number, variables: boolean) =>
        traceTick(flying().recorder, entity, tick, variables),
      whyNot: (tick: number, observer: number, target: number) =>
        whyNot(flying().recorder, tick, observer, target),
      findRun: (query: LineQuery, port: MessagePort) => runJob(findRun(flying().recorder, query), port),
      coverage: (entity: number, port: MessagePort) => runJob(coverageOf(flying().recorder, entity), port),
    }),

    /** Other runs, beside the one that is on show. */
    trials: proxy({
      /** How many seeds the test's `runs` entry asks for, and the mission's cases. */
      plan(spec: RunSpec, edits: Edits) {
        const packs = library(edits);
        const { def } = findMission(packs, spec.mission);
        const cases = planOf(packs, def).cases.map((each) => each.case!);
        return { seeds: planOf(packs, def, spec.case).seeds, cases };
      },
      fly: (spec: RunSpec, edits: Edits, port: MessagePort) => runJob(trialOf(library(edits), spec), port),
      /** A whole recording at once, to be shown as a ghost. */
      async record(spec: RunSpec, edits: Edits, port: MessagePort) {
        const recorder = new RunRecorder(library(edits), spec);
        const update = await runJob(recordToEnd(recorder), port);
        return transfer({ header: recorder.header, update }, update.chunks.flatMap(buffersOf));
      },
    }),

    view: proxy(viewServices(() => flying().scenery)),
    map: proxy(mapServices(() => flying().scenery)),
  };
}

export type WorkerApi = ReturnType<typeof createWorkerApi>;
