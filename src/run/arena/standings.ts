// What a tournament's fights add up to, for each contestant.
import { sumTotals, type Totals } from '../debrief/totals';
import { type Estimate, groupedShareOf, ratingsOf } from './statistics';
import { type Fight, pointsOf } from './tournament';

export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Of all its fights, draws included. */
  readonly winRate: Estimate;
  /** The same, with a draw as half a win. */
  readonly score: Estimate;
  /** Between two contestants it says no more than the score, and is not shown. */
  readonly rating: number;
  /** How many aircraft it lost to each cause, and under `error` how many fights it forfeited. */
  readonly causes: Readonly<Record<string, number>>;
  /** The debriefs of all its fights, summed. */
  readonly debrief: Totals;
  /** Its wins over each contestant, and its draws with each: a row of the table of pairs. */
  readonly beat: readonly number[];
  readonly drew: readonly number[];
  /** The first script error that cost it a fight. */
  readonly error: string | null;
}

/** The mean of what one contestant got from each of its fights. Those of one drawn start are not independent. */
export function rateOf(fights: readonly Fight[], place: number, value: (points: number) => number): Estimate {
  const groups = new Map<string, number[]>();
  for (const fight of fights) {
    const team = fight.between.indexOf(place);
    if (team < 0) continue;
    const key = fight.start === 0 ? `fight ${fight.number}` : `seed ${fight.seed}`;
    groups.set(key, [...(groups.get(key) ?? []), value(pointsOf(fight, team))]);
  }
  return groupedShareOf([...groups.values()]);
}

/** In the order of the names. */
export function standingsOf(names: readonly string[], fights: readonly Fight[]): Standing[] {
  const grid = (): number[][] => names.map(() => names.map(() => 0));
  const [beat, drew] = [grid(), grid()];
  const causes = names.map((): Record<string, number> => ({}));
  const errors = names.map((): string | null => null);
  const inOrder = fights.toSorted((a, b) => a.number - b.number);
  for (const fight of inOrder) {
    fight.between.forEach((own, team) => {
      const other = fight.between[1 - team];
      if (fight.winner === null) drew[own][other]++;
      if (fight.winner === team) beat[own][other]++;
      errors[own] ??= fight.errors[team];
      const lost = [...fight.deaths[team], ...(fight.errors[team] === null ? [] : ['error'])];
      for (const cause of lost) causes[own][cause] = (causes[own][cause] ?? 0) + 1;
    });
  }
  const ratings = ratingsOf(beat.map((row, a) => row.map((wins, b) => wins + drew[a][b] / 2)));
  const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
  return names.map((name, own) => ({
    name,
    wins: total(beat[own]),
    draws: total(drew[own]),
    losses: total(beat.map((row) => row[own])),
    winRate: rateOf(inOrder, own, Math.floor),
    score: rateOf(inOrder, own, (points) => points),
    rating: ratings[own],
    causes: causes[own],
    debrief: sumTotals(
      inOrder.flatMap(({ between, debrief }) => debrief.filter((_, team) => between[team] === own)),
    ),
    beat: beat[own],
    drew: drew[own],
    error: errors[own],
  }));
}
