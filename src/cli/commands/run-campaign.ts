// `sortie run` on a campaign: how far the story came, and then each sortie.
import { InvalidArgumentError } from 'commander';
import { type CampaignEntry, inline, type Library } from '../../pack';
import { type CampaignReport, flyCampaign, Run, type RunSpec, TRIES } from '../../run';
import type { Outcome } from '../../sim';
import {
  type ExitStatus,
  flyWithProgress,
  hanging,
  plural,
  printJson,
  printLine,
  printTable,
  type Terminal,
} from '../io/terminal';
import { clockOf, statusOf } from './run-summary';

export interface CampaignOptions {
  readonly sorties?: number;
  readonly assume?: Outcome[];
  readonly json?: boolean;
}

export function outcomesOf(text: string): Outcome[] {
  return text.split(',').map((each) => {
    const word = each.trim();
    if (word === 'success' || word === 'failure') return word;
    throw new InvalidArgumentError('It must be success or failure, or several of them with commas between.');
  });
}

function endText({ end, sorties }: CampaignReport): string {
  switch (end) {
    case 'story':
      return 'No story is left to wait for.';
    case 'nothing':
      return 'Nothing is left to fly.';
    case 'limit':
      return 'The war goes on: a larger --sorties flies more of it.';
    case 'stuck':
      return `It is stuck at ${sorties.at(-1)!.name}, after ${TRIES} tries. Give it a pilot with --ai, or look past it with --assume success.`;
  }
}

function printCampaign(terminal: Terminal, report: CampaignReport, notes: readonly string[]): void {
  const { campaign, story, sorties } = report;
  const missed = story.filter(({ outcome }) => outcome === null);
  const reached = `${story.length - missed.length} of ${plural(story.length, 'story mission')} reached in `;
  printLine(
    terminal,
    inline(`${campaign}: ${story.length > 0 ? reached : ''}${plural(sorties.length, 'sortie')}`),
  );
  printLine(terminal, `${inline(endText(report))}\n`);
  printTable(
    terminal,
    sorties.map(({ name, mission, seed, outcome }, place) => [
      `  ${place + 1}`,
      name,
      mission,
      `${outcome}${notes[place]}`,
      seed === sorties[0].seed ? '' : `seed ${seed}`,
    ]),
  );
  if (missed.length > 0) printLine(terminal, '\nNot reached');
  printTable(
    terminal,
    missed.map(({ id, waits_for: wait }) => [
      `  ${id}`,
      wait === null
        ? 'nothing has brought it on'
        : wait === 0
          ? 'due now'
          : `due in ${plural(wait, 'dynamic sortie')}`,
    ]),
  );
}

export function runCampaign(
  library: Library,
  entry: CampaignEntry,
  base: RunSpec,
  { sorties, assume, json }: CampaignOptions,
  terminal: Terminal,
): ExitStatus {
  const notes: string[] = [];
  const errors = new Set<string>();
  let status: ExitStatus = 0;
  const fly = (spec: RunSpec): Outcome | 'incomplete' => {
    // Even a sortie whose outcome is assumed must start.
    const run = Run.start(library, spec, { debrief: false });
    if (assume) return assume[Math.min(notes.push(', assumed'), assume.length) - 1];
    const report = flyWithProgress(terminal, run);
    notes.push(` at ${clockOf(report.ticks)}`);
    const unflown = report.findings.filter(({ kind, tick }) => kind === 'dead-controller' && tick === 0);
    for (const { text } of report.errors.length > 0 ? report.errors : unflown) errors.add(text);
    status ||= statusOf(report);
    return report.outcome;
  };
  const report = flyCampaign(entry, base, fly, sorties);
  if (json) printJson(terminal, { ...report, errors: [...errors] });
  else {
    printCampaign(terminal, report, notes);
    for (const text of errors) printLine(terminal, `\nerror: ${hanging(text)}`);
  }
  return status;
}
