import type { Library } from '../../pack';
import type { RunSpec } from '../spec';
import { endOfRecording } from '../studio';
import { startTape, type TapeFormat } from '../tape';
import type { Job } from './job';

/** Flies a spec into a file, which ends where a studio's recording would, or after `mostTicks`. */
export function* recordFile(
  library: Library,
  spec: RunSpec,
  format: TapeFormat,
  mostTicks = Infinity,
): Job<Uint8Array> {
  const tape = startTape(library, { ...spec, inputs: [...spec.inputs] }, format);
  const end = (): number => Math.min(mostTicks, endOfRecording(tape.run));
  while (tape.run.tick < end()) {
    tape.step();
    yield tape.run.tick / end();
  }
  return tape.finish();
}
