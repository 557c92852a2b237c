// The bundled opponents, from the weakest up. A pilot climbs until it meets one that it cannot beat.
import { sideKey } from '../../sim';
import { type RunSpec, UnusableInput } from '../spec';
import type { FlightRunner } from './runner';
import type { Contestant, Teams } from './teams';
import { type Fight, fightAll, pairingsOf, pointsOf, type Tournament } from './tournament';

export interface Rung extends Contestant {
  /** How it fights, to follow its name. */
  readonly style: string;
}

export const LADDER: readonly Rung[] = [
  { name: 'drone', line: 'lua starter:drone', style: 'circles, and never shoots' },
  { name: 'builtin:fighter', line: 'builtin:fighter', style: 'flies by the book, and never defends' },
  {
    name: 'sniper',
    line: 'lua starter:sniper',
    style: 'keeps its distance, and fires from as far off as it can',
  },
  {
    name: 'gunfighter',
    line: 'lua starter:gunfighter',
    style: 'turns as hard as it can, and uses only its gun',
  },
  {
    name: 'zoomer',
    line: 'lua starter:zoomer',
    style: 'dives, shoots and climbs away, and will not slow down to turn',
  },
  {
    name: 'ace',
    line: 'lua starter:ace',
    style: 'picks the best of eight tactics, and shoots missiles down',
  },
];

export function ladderTournament(spec: RunSpec, teams: Teams, climber: Contestant, runs: number): Tournament {
  if (teams[0][0].startsWith(sideKey('')))
    throw new UnusableInput("The ladder's pilots do not play a referee's game. Name an opponent that does.");
  return { spec, teams, contestants: [climber, ...LADDER], runs, ladder: true };
}

/** The climber's fights on one rung, counted from 0. */
function fightsOn<Each extends Pick<Fight, 'between'>>(rung: number, fights: readonly Each[]): Each[] {
  return fights.filter(({ between }) => between.includes(rung + 1));
}

export interface RungResult {
  readonly name: string;
  readonly style: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** It takes more wins than losses, and wins in a third of the fights: staying away beats nobody. */
  readonly beaten: boolean;
}

function resultOn(rung: number, fights: readonly Fight[]): RungResult {
  const points = fightsOn(rung, fights).map((fight) => pointsOf(fight, fight.between.indexOf(0)));
  const [wins, draws, losses] = [1, 0.5, 0].map((each) => points.filter((got) => got === each).length);
  const { name, style } = LADDER[rung];
  return { name, style, wins, draws, losses, beaten: wins > losses && 3 * wins >= points.length };
}

/** The rungs that count: those that were flown, up to the first that was not beaten. */
export function rungsOf(fights: readonly Fight[]): RungResult[] {
  const results = LADDER.map((_, rung) => resultOn(rung, fights));
  const stop = results.findIndex(({ beaten }) => !beaten);
  return results
    .slice(0, stop < 0 ? undefined : stop + 1)
    .filter(({ wins, draws, losses }) => wins + draws + losses > 0);
}

export async function climb(
  runner: FlightRunner,
  tournament: Tournament,
  onFight?: (fight: Fight) => void,
): Promise<Fight[]> {
  const pairings = pairingsOf(tournament);
  let fights: Fight[] = [];
  for (const rung of LADDER.keys()) {
    fights = fights.concat(await fightAll(runner, tournament, fightsOn(rung, pairings), onFight));
    if (!resultOn(rung, fights).beaten) break;
  }
  return fights;
}

/** Of the joined shards of a ladder, which fly every rung, the fights that `climb` would have flown. */
export function climbedFights(fights: readonly Fight[]): Fight[] {
  const reached = rungsOf(fights).length;
  return fights.filter(({ between }) => Math.max(...between) <= reached);
}
