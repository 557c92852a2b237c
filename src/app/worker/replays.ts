// Reads .sortie and .acmi files.
import { type Catalog, filesFromZip, type Library } from '../../pack';
import {
  type FlightLog,
  isReplay,
  MAX_ACMI_BYTES,
  openReplay,
  readAcmi,
  type Replay,
  type RunSpec,
  type SceneInfo,
  UnusableInput,
} from '../../run';
import { hashOf } from '../../run/replay/container';
import { PackCache } from './pack-cache';

export interface ReadFile {
  readonly flightLog: FlightLog;
  /** The terrain and models to show the flight log with. */
  readonly catalog: Catalog;
  /** Null for a Tacview recording. */
  readonly replay: Replay | null;
  /** Of a replay's bytes. */
  readonly hash: string;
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
export async function readRecording(file: Blob, name: string, library: Library): Promise<ReadFile> {
  if (file.size > MAX_ACMI_BYTES) throw new UnusableInput('It is larger than the limit of 256 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isReplay(bytes) && !/\.sortie$/i.test(name)) {
    const { flightLog } = readAcmi(bytes);
    return { flightLog, catalog: catalogAt(flightLog.scene.origin, library), replay: null, hash: '' };
  }
  const replay = openReplay(bytes, library);
  const mission = replay.library.findMission(replay.spec.mission);
  const catalog = mission
    ? replay.library.catalog(mission.pack)
    : catalogAt(replay.flightLog.scene.origin, library);
  return { flightLog: replay.flightLog, catalog, replay, hash: hashOf(bytes) };
}

export async function holdsRecording(zip: Blob): Promise<boolean> {
  return filesFromZip(new Uint8Array(await zip.arrayBuffer())).paths.some((path) => /\.acmi$/i.test(path));
}

/** What the page needs to open a file that has been read. */
export type RecordingInfo =
  /** Its mission is named as `pack:mission`. */
  | { readonly kind: 'replay'; readonly hash: string; readonly spec: RunSpec }
  /** `obstacle` is why a replay cannot be flown again. */
  | { readonly kind: 'track'; readonly obstacle: string | null };

export function infoOf({ replay, hash }: ReadFile): RecordingInfo {
  if (!replay || replay.obstacle) return { kind: 'track', obstacle: replay?.obstacle ?? null };
  const { pack, id } = replay.library.findMission(replay.spec.mission)!;
  return { kind: 'replay', hash, spec: { ...replay.spec, mission: `${pack}:${id}` } };
}

export function packsOf({ library }: Replay): PackCache {
  const cache = new PackCache();
  // A library lists first the packs that win, and of two that tie the later loaded wins.
  cache.load(library.packs.toReversed().map((pack) => ({ ...pack, id: pack.manifest.id })));
  return cache;
}
