// `sortie run --at`: one tick of one aircraft, as the page's editor and its Why not panel show it.
import { InvalidArgumentError } from 'commander';
import { degrees, TICKS_PER_SECOND } from '../../math';
import { didYouMean, inline, type Library } from '../../pack';
import {
  type EntityInfo,
  MAX_RUN_SECONDS,
  type Recording,
  type RunRecorder,
  type ScriptTrace,
  traceTick,
  UnusableInput,
  whyNot,
} from '../../run';
import { brief, captionOf } from '../../run/inspect/captions';
import { nearestFoe } from '../../run/recording';
import { chunkName, scriptOf } from '../../script';
import { plural, printLine, printTable, type Terminal } from '../io/terminal';
import { clockOf } from './run-summary';

const MOST_CONTROLS = 16;
/** Values start in this column, unless the code is longer. */
const CODE_WIDTH = 64;

/** Reads seconds, minutes and seconds as a report prints them, or a tick such as `750t`. */
export function tickOf(text: string): number {
  const [, ticks] = /^(\d+)t$/.exec(text) ?? [];
  const [, minutes = 0, seconds] = /^(?:(\d+):)?(\d+(?:\.\d+)?)s?$/.exec(text) ?? [];
  const tick = ticks
    ? Number(ticks)
    : Math.round((60 * Number(minutes) + Number(seconds)) * TICKS_PER_SECOND);
  if (tick <= MAX_RUN_SECONDS * TICKS_PER_SECOND) return tick;
  throw new InvalidArgumentError(
    'It must be a time such as 65.25 or 1:05.25, or a tick such as 3915t, within 2 hours.',
  );
}

/** All that has lived, but for what was fired. */
export function craftIn(recording: Recording): EntityInfo[] {
  return [...recording.entities.values()].filter(({ projectileKind }) => !projectileKind);
}

export function entityNamed(recording: Recording, name: string): EntityInfo {
  const craft = craftIn(recording);
  const found = craft.find((info) => info.name === name);
  if (found) return found;
  const names = craft.map((info) => info.name);
  const hint = didYouMean(name, names) || ` There are: ${names.slice(0, 40).join(', ')}.`;
  throw new UnusableInput(`No entity "${name}" has appeared by ${clockOf(recording.lastTick)}.${hint}`);
}

/** What `--at` adds to the JSON, for each aircraft. Fields may be added to it, but none may go or change its meaning. */
export interface Moment {
  readonly tick: number;
  readonly entity: string;
  /** Why there is nothing to show, if it is not there on that tick. */
  readonly absent: string | null;
  /** Its script's file, or else its `ai:` line. */
  readonly controller: string | null;
  /** What its script returned or yielded. */
  readonly controls: string | null;
  /** By file, and then by line. */
  readonly lines: readonly { file: string; line: number; hits: number; code: string; values: string }[];
  readonly target: string | null;
  readonly sight: {
    readonly range_m: number;
    readonly azimuth_deg: number;
    readonly elevation_deg: number;
    readonly text: string;
    readonly sensors: readonly { sensor: string; state: string; text: string }[];
  } | null;
  readonly stations: readonly {
    station: number;
    weapon: string;
    rounds: number;
    outcome: string;
    text: string;
  }[];
}

function linesOf({ files, lines, waits }: ScriptTrace): Moment['lines'] {
  return files.flatMap((file) => {
    const isHere = ({ pack, path }: { pack: string; path: string }): boolean =>
      pack === file.pack && path === file.path;
    const source = file.text.split(/\r\n|\n\r|\n|\r/);
    const ran = lines.filter(isHere).sort((a, b) => a.line - b.line);
    return ran.map((traced) => {
      const { line, hits } = traced;
      const code = source[line - 1] ?? '';
      const notes = [
        captionOf(code, traced),
        traced.atError ? 'raises an error' : '',
        waits.some((wait) => isHere(wait) && wait.line === line) ? 'waits here' : '',
      ];
      return { file: chunkName(file), line, hits, code, values: notes.filter(Boolean).join('; ') };
    });
  });
}

/** Whom to show if nobody is named: the first that `--ai` names, else the first with a script, the user's own first. */
export function usualSubject(recorder: RunRecorder, tick: number): string {
  const { entities } = recorder.runAt(tick).world;
  const scripted = entities.flatMap(({ name, controller, death }) => {
    const pack = death ? undefined : scriptOf(controller)?.status.script.pack;
    return pack === undefined ? [] : [{ name, isOwn: !recorder.library.pack(pack)?.bundled }];
  });
  const given = Object.keys(recorder.spec.ai).find((id) =>
    recorder.stage.mission.objects.some((each) => each.id === id),
  );
  const name = given ?? (scripted.find(({ isOwn }) => isOwn) ?? scripted.at(0) ?? entities.at(0))?.name;
  if (name === undefined) throw new UnusableInput(`Nobody is left at ${clockOf(tick)}.`);
  return name;
}

function absenceOf({ name, death, spawnTick }: EntityInfo, tick: number): string {
  return death && death.tick <= tick
    ? `${name} is gone since ${clockOf(death.tick)} (${death.cause}).`
    : `${name} does not appear until ${clockOf(spawnTick)}.`;
}

export function momentOf(
  recorder: RunRecorder,
  recording: Recording,
  tick: number,
  name: string,
  targetName?: string,
): Moment {
  const info = entityNamed(recording, name);
  const chosen = targetName === undefined ? undefined : entityNamed(recording, targetName);
  const frame = recording.frameAt(tick)!;
  const self = frame.entity(info.id);
  const target = self ? (chosen ?? nearestFoe(self, frame.entities)?.info) : undefined;
  if (target && !frame.entity(target.id)) throw new UnusableInput(absenceOf(target, tick));
  const trace = self && traceTick(recorder, info.id, tick);
  const { sight, shots = [] } = (target && whyNot(recorder, tick, info.id, target.id)) ?? {};
  return {
    tick,
    entity: name,
    absent: self ? null : absenceOf(info, tick),
    controller: trace
      ? chunkName(trace.files[0])
      : (recorder.runAt(tick).world.byId.get(info.id)?.controller?.label ?? null),
    controls: trace?.controls.entries ? brief(trace.controls, MOST_CONTROLS) : null,
    lines: trace ? linesOf(trace) : [],
    target: target && target !== info ? target.name : null,
    sight: sight
      ? {
          range_m: sight.rangeM,
          azimuth_deg: degrees(sight.azimuth),
          elevation_deg: degrees(sight.elevation),
          text: sight.text,
          sensors: sight.sensors.map(({ sensor, state, text }) => ({ sensor, state, text })),
        }
      : null,
    stations: shots.map(({ station, weapon, rounds, outcome, text }) => ({
      station,
      weapon,
      rounds,
      outcome,
      text,
    })),
  };
}

function angleText(angleDeg: number, positive: string, negative: string): string {
  return `${Math.abs(angleDeg).toFixed(0)}° ${angleDeg < 0 ? negative : positive}`;
}

function printReasons(terminal: Terminal, { target, sight, stations }: Moment): void {
  if (target === null) return;
  const where =
    sight &&
    `, ${(sight.range_m / 1000).toFixed(1)} km, ${angleText(sight.azimuth_deg, 'right', 'left')}, ${angleText(sight.elevation_deg, 'up', 'down')}`;
  printLine(
    terminal,
    `\n${inline(`Seeing ${target}${where ?? ''}: ${sight?.text ?? 'It has no sensors.'}`)}`,
  );
  printTable(
    terminal,
    (sight?.sensors ?? []).map(({ sensor, state, text }) => [
      '',
      sensor,
      state === 'lost' ? 'unseen' : state,
      text,
    ]),
  );
  // Stations that hold the same and would do the same are one row.
  const rows = new Map<string, { numbers: number[]; cells: string[] }>();
  for (const { station, weapon, outcome, text } of stations.filter((each) => each.weapon !== '')) {
    const cells = [weapon, outcome.replace('-', ' '), text];
    const row = rows.get(cells.join('\n')) ?? { numbers: [], cells };
    rows.set(cells.join('\n'), { cells, numbers: [...row.numbers, station] });
  }
  printLine(
    terminal,
    rows.size > 0 ? `\nIf it fired at ${inline(target)} now, by station:` : '\nIt has no weapons.',
  );
  printTable(
    terminal,
    Array.from(rows.values(), ({ numbers, cells }) => ['', numbers.join(', '), ...cells]),
  );
}

function printLines(terminal: Terminal, { lines }: Moment, library: Library, full: boolean): void {
  const files = [...new Set(lines.map(({ file }) => file))];
  const isBundled = (file: string): boolean =>
    library.packs.some(({ id, bundled }) => bundled && file.startsWith(`${id}/`));
  const folded = full ? [] : files.slice(1).filter(isBundled);
  for (const file of files.filter((each) => !folded.includes(each))) {
    printLine(terminal, `\n${inline(file)}`);
    for (const { line, hits, code, values } of lines.filter((each) => each.file === file)) {
      const note = [values, hits > 1 ? `(${hits} times)` : ''].filter(Boolean).join(' ');
      const text = inline(code.replaceAll('\t', '  ').trimEnd());
      printLine(
        terminal,
        `${String(line).padStart(5)}  ${note ? `${text.padEnd(CODE_WIDTH)}  │ ${inline(note)}` : text}`,
      );
    }
  }
  const rest = lines.filter(({ file }) => folded.includes(file)).length;
  if (rest > 0)
    printLine(
      terminal,
      `\nAnd ${plural(rest, 'line')} of ${plural(folded.length, 'bundled module')}, which --full shows.`,
    );
}

export function printMoment(terminal: Terminal, moment: Moment, library: Library, full = false): void {
  const { tick, entity, absent, controller, controls, lines } = moment;
  const when = `${clockOf(tick)} (tick ${tick})`;
  if (absent) return printLine(terminal, inline(`At ${when}, ${absent}`));
  const doing = controls ?? (lines.length > 0 ? 'It gave no controls.' : 'No Lua ran.');
  printLine(terminal, inline(`${entity} at ${when}, flown by ${controller ?? 'nothing'}`));
  printLine(terminal, `  ${inline(doing)}`);
  printReasons(terminal, moment);
  printLines(terminal, moment, library, full);
}
