import type { Library } from '../../pack';
import type { Job } from '../job';
import { endOfRecording } from '../live/run-recorder';
import { type RecordingFormat, startFileRecorder } from '../replay/file-recorder';
import type { RunSpec } from '../spec';

/** Flies a spec into a file, which ends where a recorder's recording would, or after `mostTicks`. */
export function* recordFile(
  library: Library,
  spec: RunSpec,
  format: RecordingFormat,
  mostTicks = Infinity,
): Job<Uint8Array> {
  const recorder = startFileRecorder(library, { ...spec, inputs: [...spec.inputs] }, format);
  const end = (): number => Math.min(mostTicks, endOfRecording(recorder.run));
  while (recorder.run.tick < end()) {
    recorder.step();
    yield recorder.run.tick / end();
  }
  return recorder.finish();
}
