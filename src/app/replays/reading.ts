import { type Catalog, filesFromZip, type Library } from '../../pack';
import {
  isReplay,
  type FlightLog,
  MAX_ACMI_BYTES,
  openReplay,
  readAcmi,
  type Replay,
  type SceneInfo,
  UnusableInput,
} from '../../run';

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
export async function readFile(file: File, library: Library): Promise<ReadFile> {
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

export async function holdsRecording(zip: File): Promise<boolean> {
  return filesFromZip(new Uint8Array(await zip.arrayBuffer())).paths.some((path) => /\.acmi$/i.test(path));
}
