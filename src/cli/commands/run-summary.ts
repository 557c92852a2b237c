// A run's report for a person to read: the outcome, what went wrong, the debrief, and the log. Unless it is asked for
// in full, each part is folded so that the whole fits a screen.
import { TICKS_PER_SECOND } from '../../math';
import { inline } from '../../pack';
import {
  type Engagement,
  groupFindings,
  mergeShots,
  missesText,
  type RunReport,
  type Spell,
  totalsOf,
} from '../../run';
import { describeMatch, distanceText } from '../../sim';
import { type ExitStatus, hanging, plural, printLine, printTable, type Terminal } from '../io/terminal';

type Member = RunReport['entities'][number];

/** The most of each that the short report shows. */
const MOST = { findings: 3, losses: 4, names: 4, logLines: 6 };

/** A tick as minutes and seconds, such as 1:05.25. */
export function clockOf(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;
}

/** A call stack, with a run of one call as one line. A lone frame is left out, as the error's text gives its place. */
export function stackLines(stack: RunReport['errors'][number]['stack']): string[] {
  if (stack.length < 2) return [];
  const lines = stack.map(({ file, line, name }) => inline(`in ${name}, at ${file}:${line}`));
  return lines.flatMap((line, at) =>
    line === lines[at - 1] ? [] : `    ${line}${line === lines[at + 1] ? ', calling itself' : ''}`,
  );
}

function namesText(all: readonly (string | null)[]): string {
  const names = [...new Set(all)].filter((name) => name !== null);
  const more = names.length - MOST.names;
  return more > 1 ? `${names.slice(0, MOST.names).join(', ')} and ${more} more` : names.join(', ');
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

function printSection(terminal: Terminal, heading: string, rows: readonly (readonly string[])[]): void {
  if (rows.length === 0) return;
  printLine(terminal, `\n${heading}`);
  printTable(
    terminal,
    rows.map((row) => ['', ...row]),
  );
}

function printErrors(terminal: Terminal, { errors }: RunReport): void {
  for (const same of groupBy(errors, ({ text }) => text)) {
    const [{ text, stack, first_tick: tick, fatal }] = same;
    const count = same.reduce((sum, error) => sum + error.count, 0);
    printLine(terminal, `\nerror: ${hanging(text)}`);
    for (const line of stackLines(stack)) printLine(terminal, line);
    const who = inline(namesText(same.map(({ entity }) => entity)));
    printLine(
      terminal,
      `  ${who}, from tick ${tick}, ${plural(count, 'time')}${fatal ? ': no working controller' : ''}`,
    );
  }
}

function printFindings(terminal: Terminal, { findings, errors }: RunReport, full: boolean): void {
  const groups = groupFindings(
    findings.filter(
      ({ kind, entity }) => kind !== 'dead-controller' || !errors.some((error) => error.entity === entity),
    ),
  );
  const shown = full ? groups : groups.slice(0, MOST.findings);
  for (const { first, all } of shown) {
    const { kind, tick, text, cause, cure, source } = first;
    const who = namesText(all.map(({ entity }) => entity));
    const title = `${kind}${all.length > 1 ? ` ×${all.length}` : ''} at ${clockOf(tick)}${who && `, ${who}`}`;
    printLine(terminal, `\n${inline(`${title}${source ? ` (${source})` : ''}: ${text}`)}`);
    printLine(terminal, `  ${inline(cause)}\n  ${inline(cure)}`);
  }
  const rest = groupBy(
    groups.slice(shown.length).flatMap(({ all }) => all),
    ({ kind }) => kind,
  );
  const counts = rest.map((same) => `${same[0].kind}${same.length > 1 ? ` ×${same.length}` : ''}`);
  if (rest.length > 0) printLine(terminal, `\nAlso ${counts.join(', ')}: see them with --full.`);
}

function fateOf({ death, hp }: Member): string {
  if (!death) return `alive, ${Math.ceil(hp)} hp`;
  return `${death.cause}${death.by ? `, by ${death.by},` : ''} at ${clockOf(death.tick)}`;
}

function entityRows({ entities }: RunReport): string[][] {
  return entities.map((each) => [
    each.id,
    each.type,
    each.side,
    fateOf(each),
    each.shots > 0 ? plural(each.shots, 'shot') : '',
  ]);
}

/** Who is left on a side, and what it lost that has no row among the losses. */
function sideRow(side: readonly Member[], { losses }: RunReport): string[] {
  const left = side
    .filter(({ alive }) => alive)
    .map(({ id, hp, death }) => `${id} (${death ? 'left' : `${Math.ceil(hp)} hp`})`);
  const gone = side.filter(({ id, alive }) => !alive && !losses.some(({ entity }) => entity === id));
  const destroyed = gone.length > 0 ? `; destroyed: ${namesText(gone.map(({ id }) => id))}` : '';
  return [side[0].side, `${left.length > 0 ? namesText(left) : 'nobody'}${destroyed}`];
}

const idsOf = (side: readonly Member[]): string[] => side.map(({ id }) => id);

function lossRows(report: RunReport, sides: readonly Member[][], full: boolean): string[][] {
  if (full || report.losses.length <= MOST.losses) {
    return report.losses.flatMap(({ tick, entity, end, causes }) => [
      [clockOf(tick), entity, end],
      ...(causes.length > 0 ? [['', '', causes.join('; ')]] : []),
    ]);
  }
  return sides.flatMap((side) => {
    const ways = totalsOf(report, idsOf(side)).losses.map(({ way, count }) => `${count} ${way}`);
    return ways.length > 0 ? [[side[0].side, ways.join('; ')]] : [];
  });
}

function weaponRows(report: RunReport, sides: readonly Member[][]): string[][] {
  return sides.flatMap((side) =>
    mergeShots(totalsOf(report, idsOf(side)).shots, ({ weapon }) => weapon).map((total, place) => [
      place === 0 ? side[0].side : '',
      total.weapon_name,
      `${total.results.hit ?? 0} of ${total.shots} hit`,
      total.kills > 0 ? plural(total.kills, 'kill') : '',
      missesText(total),
    ]),
  );
}

function shotRows({ shots }: RunReport): string[][] {
  return shots.map(
    ({ tick, by, weapon_name: weapon, target, range_m: rangeM, aspect_deg: aspect, why, source }) => [
      clockOf(tick),
      by,
      weapon,
      target === null ? '' : `at ${target}, ${distanceText(rangeM!)}, aspect ${aspect}°`,
      `${why}${source ? ` (${source})` : ''}`,
    ],
  );
}

function heldText(what: string, spells: readonly Spell[]): string[] {
  const held = groupBy(spells, ({ holder }) => holder).map((own) => {
    const ticks = own.reduce((sum, { from_tick: from, to_tick: to }) => sum + to - from, 0);
    return `${own[0].holder} ${Math.round(ticks / TICKS_PER_SECOND)} s`;
  });
  return held.length > 0 ? [`${what}: ${held.join(', ')}`] : [];
}

function engagementRow({
  from_tick: tick,
  between,
  saw_first: saw,
  shot_first: shot,
  position,
  energy,
}: Engagement): string[] {
  const firsts =
    saw && saw === shot
      ? [`${saw} saw and shot first`]
      : [saw && `${saw} saw first`, shot && `${shot} shot first`];
  const parts = [
    ...firsts.filter((part) => part !== null),
    ...heldText('position', position),
    ...heldText('energy', energy),
  ];
  return [clockOf(tick), between.join(' v '), parts.join('; ')];
}

/** Errors are shown apart, and a warning that a finding repeats is left to the finding. */
function printLog(terminal: Terminal, report: RunReport, full: boolean): void {
  const isNews = ({ level, text }: RunReport['log'][number]): boolean =>
    level === 'print' ||
    (level === 'warn' && !report.findings.some((finding) => finding.text.includes(text)));
  // What a script prints is kept as it came. The simulation's own remarks fold.
  const lines = groupBy(report.log.filter(isNews), (line) => (line.source ? line : line.text));
  const cut = full || !terminal.interactive ? 0 : Math.max(0, lines.length - MOST.logLines);
  if (lines.length > 0)
    printLine(terminal, `\nLog${cut > 0 ? `, after ${plural(cut, 'line')} that --full shows` : ''}`);
  for (const same of lines.slice(cut)) {
    const [{ tick, level, text }] = same;
    const start = `  ${clockOf(tick)}  `;
    const who = inline(namesText(same.map(({ entity }) => entity)));
    printLine(
      terminal,
      `${start}${who && `${who}: `}${level === 'warn' ? 'warning: ' : ''}${hanging(text, start.length)}`,
    );
  }
  if (report.log_dropped > 0) printLine(terminal, `  … and ${plural(report.log_dropped, 'more line')}`);
}

export function printSummary(terminal: Terminal, report: RunReport, full = false): void {
  const { craft, ticks, hash, rules } = report;
  const ending = report.match ? inline(describeMatch(report.match)) : report.outcome;
  const flown = `after ${clockOf(ticks)} (${plural(ticks, 'tick')})${rules ? `, ${rules} rules` : ''}`;
  printLine(terminal, `${ending}, ${craft.alive} of ${craft.all} alive, ${flown}, hash ${hash}`);
  const sides = groupBy(
    report.entities.filter(({ referee }) => !referee),
    ({ side }) => side,
  );
  printErrors(terminal, report);
  printFindings(terminal, report, full);
  if (full) printSection(terminal, 'Entities', entityRows(report));
  else
    printSection(
      terminal,
      'Left',
      sides.map((side) => sideRow(side, report)),
    );
  printSection(terminal, 'Losses', lossRows(report, sides, full));
  // In a crowd there are too many to read.
  if (full || report.engagements.length === 1)
    printSection(terminal, 'Engagements', report.engagements.map(engagementRow));
  printSection(terminal, 'Shots', full ? shotRows(report) : weaponRows(report, sides));
  printLog(terminal, report, full);
}

/** A script error gives 1, and so does an object that starts with no working controller. The outcome plays no part. */
export function statusOf(report: RunReport): ExitStatus {
  const isUnflown = report.findings.some(({ kind, tick }) => kind === 'dead-controller' && tick === 0);
  return report.errors.length > 0 || isUnflown ? 1 : 0;
}
