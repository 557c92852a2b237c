import { strToU8 } from 'fflate';
import type { Library } from '../../pack';
import { ACMI_TOLERANCE, writeAcmi } from '../acmi/write';
import { FlightLogWriter } from '../flight-log/writer';
import { Run, type TickReport } from '../live/run';
import type { RunSpec } from '../spec';
import { packReplay } from './container';
import { ReadTracker } from './packs';
import { checkpointOf } from './replay';
import { storeTrack, TRACK_TOLERANCE } from './track';

export type RecordingFormat = 'sortie' | 'acmi';

/** A run being flown into a file. Step it for as long as the file should last, and then finish it. */
export interface FileRecorder {
  readonly run: Run;
  step(): TickReport;
  finish(): Uint8Array;
}

function acmiRecorder(library: Library, spec: RunSpec): FileRecorder {
  const run = Run.start(library, spec);
  const writer = new FlightLogWriter(run, ACMI_TOLERANCE);
  return { run, step: () => writer.step(), finish: () => strToU8(writeAcmi(writer.finish())) };
}

function replayRecorder(library: Library, spec: RunSpec): FileRecorder {
  const tracker = new ReadTracker(library);
  const run = Run.start(tracker.library, spec);
  const writer = new FlightLogWriter(run, TRACK_TOLERANCE);
  const checkpoints: number[] = [];
  return {
    run,
    step() {
      const report = writer.step();
      checkpoints.push(checkpointOf(run.rowHash));
      return report;
    },
    finish() {
      const flightLog = writer.finish();
      // Only the view reads these, so the run has not shown them to the tracker.
      const { catalog } = run.world.stage;
      for (const mesh of new Set(flightLog.trails.map(({ info }) => info.mesh))) catalog.model(mesh);
      void catalog.theaters;
      const { ticks, outcome } = flightLog;
      return packReplay({
        spec: run.spec,
        packs: tracker.packs,
        ticks,
        outcome,
        hash: run.hash,
        checkpoints,
        track: storeTrack(flightLog),
      });
    },
  };
}

export function startFileRecorder(library: Library, spec: RunSpec, format: RecordingFormat): FileRecorder {
  return format === 'acmi' ? acmiRecorder(library, spec) : replayRecorder(library, spec);
}
