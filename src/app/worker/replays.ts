import { transfer } from 'comlink';
import { type Catalog, filesFromZip, type Library } from '../../pack';
import {
  Divergence,
  type FlightLog,
  FlightLogPlayer,
  isReplay,
  MAX_ACMI_BYTES,
  openReplay,
  readAcmi,
  recordFile,
  type RecordingFormat,
  type RecordingSource,
  type Replay,
  Rerun,
  RunRecorder,
  type RunSpec,
  type SceneInfo,
  UnusableInput,
} from '../../run';
import { createTerrain } from '../../sim';
import { work } from './jobs';
import type { Opening, Pacer, Scenery } from './pacer';
import { PackCache } from './pack-cache';
import type { Edits } from './protocol';

export interface ReadFile {
  readonly flightLog: FlightLog;
  /** The terrain and models to show the flight log with. */
  readonly catalog: Catalog;
  /** Null for a Tacview recording. */
  readonly replay: Replay | null;
}

/** That of the first pack with a theatre where the flight took place. */
function catalogAt({ latDeg, lonDeg }: SceneInfo['origin'], library: Library): Catalog {
  const catalogs = library.packs.map(({ id }) => library.catalog(id));
  const local = catalogs.find(({ theaters }) =>
    theaters.some(({ bounds: { minLatDeg, maxLatDeg, minLonDeg, maxLonDeg } }) => {
      const [east, west] = [lonDeg >= minLonDeg, lonDeg <= maxLonDeg];
      return (
        latDeg >= minLatDeg && latDeg <= maxLatDeg && (minLonDeg > maxLonDeg ? east || west : east && west)
      );
    }),
  );
  return local ?? catalogs[0];
}

/** Throws `UnusableInput` with the reason. The file's first bytes say what it is. */
async function readFile(file: File, library: Library): Promise<ReadFile> {
  if (file.size > MAX_ACMI_BYTES) throw new UnusableInput('It is larger than the limit of 256 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isReplay(bytes) && !/\.sortie$/i.test(file.name)) {
    const { flightLog } = readAcmi(bytes);
    return { flightLog, catalog: catalogAt(flightLog.scene.origin, library), replay: null };
  }
  const replay = openReplay(bytes, library);
  const mission = replay.library.findMission(replay.spec.mission);
  const catalog = mission
    ? replay.library.catalog(mission.pack)
    : catalogAt(replay.flightLog.scene.origin, library);
  return { flightLog: replay.flightLog, catalog, replay };
}

async function holdsRecording(zip: File): Promise<boolean> {
  return filesFromZip(new Uint8Array(await zip.arrayBuffer())).paths.some((path) => /\.acmi$/i.test(path));
}

// What the worker does with .sortie and .acmi files. It keeps the one that was opened last.

/** What the page needs to treat a replay as a run of its own. */
export interface ReplayContents {
  /** Its mission is named as `pack:mission`. */
  readonly spec: RunSpec;
  /** Its scripts, definitions and missions, as they were at the start. */
  readonly texts: Edits;
}

interface OpenedFile extends Opening {
  /** Null if only its track is played. */
  readonly replay: ReplayContents | null;
  /** Why a replay is not rerun. */
  readonly obstacle: string | null;
}

export interface ReplayServices {
  /** Reruns or plays a file. One that cannot be used leaves the last run as it is. */
  open(file: File, port: MessagePort): Promise<OpenedFile>;
  /** Plays the track of the open file. */
  play(port: MessagePort): Opening;
  /** Flies from the packs of the open replay, unchecked. */
  fly(spec: RunSpec, edits: Edits, port: MessagePort): Opening;
  save(format: RecordingFormat, mostTicks: number, port: MessagePort): Promise<Uint8Array>;
  holdsRecording(zip: File): Promise<boolean>;
}

interface Host {
  /** The loaded packs, without edits. */
  library(): Library;
  flying(): Pacer;
  begin(reel: RecordingSource, scenery: Scenery, port: MessagePort): Opening;
}

function shelfOf({ library }: Replay): PackCache {
  const shelf = new PackCache();
  // A library lists first the packs that win, and of two that tie the later loaded wins.
  for (const pack of library.packs.toReversed()) shelf.add({ ...pack, id: pack.manifest.id });
  return shelf;
}

function contentsOf({ library, spec }: Replay, shelf: PackCache): ReplayContents {
  const { pack, id } = library.findMission(spec.mission)!;
  return {
    spec: { ...spec, mission: `${pack}:${id}` },
    texts: Object.fromEntries(shelf.contents().map(({ id, texts }) => [id, texts])),
  };
}

export function replayServices({ library, flying, begin }: Host): ReplayServices {
  let opened: (ReadFile & { readonly shelf: PackCache }) | null = null;

  function held(): NonNullable<typeof opened> {
    if (!opened) throw new Error('The file is no longer open. Open it again.');
    return opened;
  }

  function play(port: MessagePort): Opening {
    const { flightLog, catalog } = held();
    return begin(new FlightLogPlayer(flightLog), { catalog, terrain: createTerrain(catalog) }, port);
  }

  return {
    async open(file, port) {
      const read = await readFile(file, library());
      const { replay } = read;
      let obstacle = replay?.obstacle ?? null;
      opened = { ...read, shelf: replay && !obstacle ? shelfOf(replay) : new PackCache() };
      try {
        if (replay && !obstacle) {
          const rerun = new Rerun(replay);
          return { ...begin(rerun, rerun.stage, port), replay: contentsOf(replay, opened.shelf), obstacle };
        }
      } catch (error) {
        if (!(error instanceof Divergence)) throw error;
        obstacle = error.message;
      }
      return { ...play(port), replay: null, obstacle };
    },
    play,
    fly(spec, edits, port) {
      const studio = new RunRecorder(held().shelf.library(edits), spec);
      return begin(studio, studio.stage, port);
    },
    async save(format, mostTicks, port) {
      const { library, spec } = flying().studio;
      const bytes = await work(recordFile(library, spec, format, mostTicks), port);
      return transfer(bytes, [bytes.buffer as ArrayBuffer]);
    },
    holdsRecording,
  };
}
