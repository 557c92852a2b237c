import { encodeUtf8, filesFrom, type Library, zipOf } from '../../pack';
import { ACMI_TOLERANCE, writeAcmi } from '../acmi/write';
import type { FlightLog } from '../flight-log/flight-log';
import { FlightLogWriter } from '../flight-log/writer';
import { Run, type TickReport } from '../live/run';
import type { RunSpec } from '../spec';
import { packReplay } from './container';
import { ReadTracker } from './packs';
import { checkpointOf } from './replay';
import { storeTrack, TRACK_TOLERANCE } from './track';

/** Each is also the end of its files' names. */
export type RecordingFormat = 'sortie' | 'acmi' | 'zip.acmi';

/** A run being flown into files. Step it for as long as they should last, and then finish each. */
export interface FileRecorder {
  readonly run: Run;
  step(): TickReport;
  /** One of the formats that it was started with; by default the first. */
  finish(format?: RecordingFormat): Uint8Array;
}

function replayOf(run: Run, flightLog: FlightLog, tracker: ReadTracker, checkpoints: number[]): Uint8Array {
  // Only the view reads these, so the run has not shown them to the tracker.
  const { catalog } = run.world.stage;
  for (const mesh of new Set(flightLog.trails.map(({ info }) => info.mesh))) catalog.model(mesh);
  void catalog.theaters;
  const { ticks, outcome } = flightLog;
  const { spec, hash } = run;
  return packReplay({
    spec: { ...spec, coverage: undefined },
    packs: tracker.packs,
    ticks,
    outcome,
    hash,
    checkpoints,
    track: storeTrack(flightLog),
  });
}

/** One flight serves all the formats. */
export function startFileRecorder(
  library: Library,
  spec: RunSpec,
  ...formats: RecordingFormat[]
): FileRecorder {
  const tracker = formats.includes('sortie') ? new ReadTracker(library) : null;
  const run = Run.start(tracker?.library ?? library, spec);
  const track = tracker && new FlightLogWriter(run, TRACK_TOLERANCE);
  const acmi = formats.some((format) => format !== 'sortie')
    ? new FlightLogWriter(run, ACMI_TOLERANCE)
    : null;
  const checkpoints: number[] = [];
  let acmiText: Uint8Array | undefined;
  let replay: Uint8Array | undefined;
  return {
    run,
    step() {
      const report = track ? track.step(acmi) : acmi!.step();
      if (track) checkpoints.push(checkpointOf(run.rowHash));
      return report;
    },
    finish(format = formats[0]) {
      if (format === 'sortie') return (replay ??= replayOf(run, track!.finish(), tracker!, checkpoints));
      acmiText ??= encodeUtf8(writeAcmi(acmi!.finish()));
      return format === 'acmi' ? acmiText : zipOf(filesFrom({ 'recording.txt.acmi': acmiText }));
    },
  };
}
