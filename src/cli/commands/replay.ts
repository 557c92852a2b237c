import { TICKS_PER_SECOND } from '../../math';
import { inline } from '../../pack';
import {
  isReplay,
  MAX_ACMI_BYTES,
  openReplay,
  readAcmi,
  type Replay,
  reportOfFlightLog,
  Run,
  UnusableInput,
} from '../../run';
import { readFile } from '../io/file';
import { PackList } from '../io/packs';
import {
  type ExitStatus,
  flyWithProgress,
  printJson,
  printLine,
  printNotice,
  printTable,
  type Terminal,
} from '../io/terminal';
import type { CommonOptions, Subcommand } from './command';
import { clockOf, printSummary, statusOf } from './run-summary';

function summariseAcmi(bytes: Uint8Array, json: boolean, terminal: Terminal): ExitStatus {
  const { flightLog, objects, seconds, globals, notes } = readAcmi(bytes);
  for (const note of notes) printNotice(terminal, `note: ${note}`);
  const report = reportOfFlightLog(flightLog, '');
  if (json) {
    printJson(terminal, { ...report, objects, seconds, properties: Object.fromEntries(globals) });
    return 0;
  }
  printTable(
    terminal,
    report.entities.map(({ id, type, side, death }) => [
      id,
      type,
      side,
      death ? `${death.cause} at ${clockOf(death.tick)}` : '',
    ]),
  );
  printLine(
    terminal,
    `\n${inline(flightLog.scene.title)}: ${objects} objects over ${clockOf(seconds * TICKS_PER_SECOND)}`,
  );
  return 0;
}

/** Reports the rerun if it is the same flight, and otherwise the flight as it was recorded. */
function rerun(replay: Replay, json: boolean, terminal: Terminal): ExitStatus {
  const run = replay.obstacle ? null : Run.start(replay.library, replay.spec);
  let divergedTick: number | null = null;
  const flown =
    run &&
    flyWithProgress(terminal, run, () => {
      const report = run.step();
      if (!replay.agrees(run.tick - 1, run.rowHash)) divergedTick ??= run.tick - 1;
      return report;
    });
  if (flown && flown.hash !== replay.hash) divergedTick ??= Math.min(flown.ticks, replay.flightLog.ticks);
  const verified = flown !== null && divergedTick === null;
  const report = verified ? flown : reportOfFlightLog(replay.flightLog, replay.hash, replay.spec);
  const problem = verified
    ? null
    : (replay.obstacle ?? `The rerun diverges from the recording at tick ${divergedTick}.`);

  if (json) printJson(terminal, { ...report, verified, diverged_tick: divergedTick, problem });
  else printSummary(terminal, report, !verified);
  if (problem) printNotice(terminal, `${problem} This is the flight as it was recorded.`);
  else if (!json) printLine(terminal, 'The rerun matches the recording on every tick.');
  return verified ? statusOf(report) : 1;
}

export const replay: Subcommand<CommonOptions> = {
  usage: 'replay <file>',
  summary: 'rerun a .sortie file and check its hash, or summarise an .acmi file',
  act([path], { pack, json = false }, terminal) {
    const bytes = readFile(path, MAX_ACMI_BYTES);
    try {
      if (!isReplay(bytes) && !/\.sortie$/i.test(path)) return summariseAcmi(bytes, json, terminal);
      return rerun(openReplay(bytes, new PackList(pack).library()), json, terminal);
    } catch (error) {
      throw error instanceof UnusableInput
        ? new UnusableInput(`${path}: ${error.message}`, { cause: error })
        : error;
    }
  },
};
