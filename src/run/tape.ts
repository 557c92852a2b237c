import { strToU8 } from 'fflate';
import type { Library } from '../pack';
import { ACMI_TOLERANCE, writeAcmi } from './acmi/write';
import { Keeper } from './logbook/keeper';
import { packReplay } from './replay/container';
import { Witness } from './replay/packs';
import { checkpointOf } from './replay/replay';
import { storeTrack, TRACK_TOLERANCE } from './replay/track';
import { Run, type TickReport } from './run';
import type { RunSpec } from './spec';

export type TapeFormat = 'sortie' | 'acmi';

/** A run being flown into a file. Step it for as long as the file should last, and then finish it. */
export interface Tape {
  readonly run: Run;
  step(): TickReport;
  finish(): Uint8Array;
}

function acmiTape(library: Library, spec: RunSpec): Tape {
  const run = Run.start(library, spec);
  const keeper = new Keeper(run, ACMI_TOLERANCE);
  return { run, step: () => keeper.step(), finish: () => strToU8(writeAcmi(keeper.finish())) };
}

function replayTape(library: Library, spec: RunSpec): Tape {
  const witness = new Witness(library);
  const run = Run.start(witness.library, spec);
  const keeper = new Keeper(run, TRACK_TOLERANCE);
  const checkpoints: number[] = [];
  return {
    run,
    step() {
      const report = keeper.step();
      checkpoints.push(checkpointOf(run.rowHash));
      return report;
    },
    finish() {
      const logbook = keeper.finish();
      // Only the view reads these, so the run has not shown them to the witness.
      const { catalog } = run.world.stage;
      for (const mesh of new Set(logbook.trails.map(({ info }) => info.mesh))) catalog.model(mesh);
      void catalog.theaters;
      const { ticks, outcome } = logbook;
      return packReplay({
        spec,
        packs: witness.packs,
        ticks,
        outcome,
        hash: run.hash,
        checkpoints,
        track: storeTrack(logbook),
      });
    },
  };
}

export function startTape(library: Library, spec: RunSpec, format: TapeFormat): Tape {
  return format === 'acmi' ? acmiTape(library, spec) : replayTape(library, spec);
}
