// What the worker does with .sortie and .acmi files. It keeps the one that was opened last.
import { transfer } from 'comlink';
import type { Library } from '../../pack';
import {
  Divergence,
  FlightLogPlayer,
  recordFile,
  type RecordingSource,
  type Replay,
  Rerun,
  type RunSpec,
  RunRecorder,
  type RecordingFormat,
} from '../../run';
import { createTerrain } from '../../sim';
import { work } from '../worker/jobs';
import type { Opening, Pacer, Scenery } from '../worker/pacer';
import { Shelf } from '../worker/shelf';
import type { Edits } from '../worker/summary';
import { holdsRecording, type ReadFile, readFile } from './reading';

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

function shelfOf({ library }: Replay): Shelf {
  const shelf = new Shelf();
  // A library lists first the packs that win, and of two that tie the later loaded wins.
  for (const pack of library.packs.toReversed()) shelf.add({ ...pack, id: pack.manifest.id });
  return shelf;
}

function contentsOf({ library, spec }: Replay, shelf: Shelf): ReplayContents {
  const { pack, id } = library.findMission(spec.mission)!;
  return {
    spec: { ...spec, mission: `${pack}:${id}` },
    texts: Object.fromEntries(shelf.contents().map(({ id, texts }) => [id, texts])),
  };
}

export function replayServices({ library, flying, begin }: Host): ReplayServices {
  let opened: (ReadFile & { readonly shelf: Shelf }) | null = null;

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
      opened = { ...read, shelf: replay && !obstacle ? shelfOf(replay) : new Shelf() };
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
