import { TICKS_PER_SECOND } from '../../math';
import { inline } from '../../pack';
import type { RunReport } from '../../run';
import { describeMatch } from '../../sim';
import { type ExitStatus, hanging, plural, printLine, printTable, type Terminal } from '../io/terminal';

/** A tick as minutes and seconds, such as 1:05.25. */
export function clockOf(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;
}

function fateOf({ death, hp }: RunReport['entities'][number]): string {
  if (!death) return `alive, ${Math.ceil(hp)} hp`;
  return `${death.cause}${death.by ? `, by ${death.by},` : ''} at ${clockOf(death.tick)}`;
}

/** A call stack, with a run of one call as one line. A lone frame is left out, as the error's text gives its place. */
export function stackLines(stack: RunReport['errors'][number]['stack']): string[] {
  if (stack.length < 2) return [];
  const lines = stack.map(({ file, line, name }) => inline(`in ${name}, at ${file}:${line}`));
  return lines.flatMap((line, at) =>
    line === lines[at - 1] ? [] : `    ${line}${line === lines[at + 1] ? ', calling itself' : ''}`,
  );
}

/** A run's report for a person to read. Errors are shown once each, not once a second. */
export function printSummary(terminal: Terminal, report: RunReport): void {
  for (const { tick, entity, level, text } of report.log) {
    const start = `${clockOf(tick)}  `;
    const speaker = `${entity ? `${inline(entity)}: ` : ''}${level === 'warn' ? 'warning: ' : ''}`;
    if (level !== 'error') printLine(terminal, start + speaker + hanging(text, start.length));
  }
  if (report.log_dropped > 0) printLine(terminal, `… and ${plural(report.log_dropped, 'more line')}`);
  if (report.log.some(({ level }) => level !== 'error')) printLine(terminal);

  printTable(
    terminal,
    report.entities.map((each) => [
      each.id,
      each.type,
      each.side,
      fateOf(each),
      each.shots > 0 ? plural(each.shots, 'shot') : '',
    ]),
  );
  for (const { entity, text, stack, first_tick: tick, count, fatal } of report.errors) {
    printLine(terminal, `\nerror: ${hanging(text)}`);
    for (const line of stackLines(stack)) printLine(terminal, line);
    printLine(
      terminal,
      `  ${inline(entity)}, from tick ${tick}, ${plural(count, 'time')}${fatal ? ': no working controller' : ''}`,
    );
  }
  for (const { kind, tick, entity, text, cause, cure, source } of report.findings) {
    if (kind === 'dead-controller' && report.errors.some((error) => error.entity === entity)) continue;
    printLine(
      terminal,
      `\n${inline(`${kind} at ${clockOf(tick)}${entity ? `, ${entity}` : ''}${source ? ` (${source})` : ''}: ${text}`)}`,
    );
    printLine(terminal, `  ${inline(cause)}\n  ${inline(cure)}`);
  }
  const alive = `${report.craft.alive} of ${report.craft.all} alive`;
  printLine(
    terminal,
    `\n${report.match ? inline(describeMatch(report.match)) : report.outcome}, ${alive}, after ${clockOf(report.ticks)} (${plural(report.ticks, 'tick')}), hash ${report.hash}`,
  );
}

/** A script error gives 1, and so does an object that starts with no working controller. The outcome plays no part. */
export function statusOf(report: RunReport): ExitStatus {
  const isUnflown = report.findings.some(({ kind, tick }) => kind === 'dead-controller' && tick === 0);
  return report.errors.length > 0 || isUnflown ? 1 : 0;
}
