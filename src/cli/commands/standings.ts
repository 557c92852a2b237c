// A tournament's results, as `arena` prints them and `merge` reads them back.
import * as z from 'zod';
import { type Fight, percentText, type Standing, standingsOf } from '../../run';
import { type ExitStatus, plural, printJson, printLine, printTable, type Terminal } from '../io/terminal';

const whole = z.int().min(0);

/** What `merge` needs of the JSON. `tournament` is all that decides the fights, and must agree between shards. */
export const RESULTS_SCHEMA = z.object({
  tournament: z.looseObject({ contestants: z.array(z.string()).min(2), fights: whole }),
  fights: z.array(
    z.object({
      number: whole,
      seed: whole,
      between: z.tuple([whole, whole]),
      winner: z.literal([0, 1]).nullable(),
      end: z.enum(['kill', 'error', 'time']),
      ticks: whole,
      deaths: z.array(z.array(z.string())).length(2),
      errors: z.array(z.string().nullable()).length(2),
      health: z.array(z.number()).length(2),
    }),
  ),
});

export interface Results {
  readonly tournament: { readonly contestants: readonly string[]; readonly fights: number };
  readonly fights: readonly Fight[];
}

function rowOf({ name, wins, draws, losses, winRate, rating, causes }: Standing): string[] {
  const lost = Object.entries(causes).sort(([, a], [, b]) => b - a);
  return [
    name,
    `${rating}`,
    `${wins}`,
    `${draws}`,
    `${losses}`,
    percentText(winRate),
    lost.map(([cause, count]) => `${cause} ${count}`).join(', '),
  ];
}

/** Gives 1 if a contestant forfeited a fight by a script error. */
export function printResults(terminal: Terminal, { tournament, fights }: Results, json: boolean): ExitStatus {
  const standings = standingsOf(tournament.contestants, fights);
  const draws = fights.filter(({ winner }) => winner === null).length;
  if (json) {
    const contestants = standings.map(({ winRate, ...rest }) => ({ ...rest, win_rate: winRate }));
    printJson(terminal, {
      runs: fights.length,
      wins: standings.map(({ wins }) => wins),
      draws,
      contestants,
      tournament,
      fights,
    });
  } else {
    const heading = ['', 'rating', 'won', 'drawn', 'lost', 'win rate (95%)', 'losses by cause'];
    printTable(terminal, [heading, ...standings.toSorted((a, b) => b.rating - a.rating).map(rowOf)]);
    for (const { name, error } of standings) if (error) printLine(terminal, `\n${name} forfeited: ${error}`);
    const part = fights.length < tournament.fights ? `${fights.length} of ` : '';
    printLine(terminal, `\n${part}${plural(tournament.fights, 'fight')}, ${draws} drawn`);
  }
  return standings.some(({ error }) => error !== null) ? 1 : 0;
}
