import { type Estimate, ratingsOf, shareOf } from './statistics';
import type { Fight } from './tournament';

export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Of all its fights, draws included. */
  readonly winRate: Estimate;
  readonly rating: number;
  /** How many aircraft it lost to each cause, and under `error` how many fights it forfeited. */
  readonly causes: Readonly<Record<string, number>>;
  /** Its wins over each contestant. */
  readonly beat: readonly number[];
  /** The first script error that cost it a fight. */
  readonly error: string | null;
}

/** In the order of the names. */
export function standingsOf(names: readonly string[], fights: readonly Fight[]): Standing[] {
  const grid = (): number[][] => names.map(() => names.map(() => 0));
  const [beat, drew] = [grid(), grid()];
  const causes = names.map((): Record<string, number> => ({}));
  const errors = names.map((): string | null => null);
  for (const fight of fights.toSorted((a, b) => a.number - b.number)) {
    fight.between.forEach((own, seat) => {
      const other = fight.between[1 - seat];
      if (fight.winner === null) drew[own][other]++;
      if (fight.winner === seat) beat[own][other]++;
      errors[own] ??= fight.errors[seat];
      const lost = [...fight.deaths[seat], ...(fight.errors[seat] === null ? [] : ['error'])];
      for (const cause of lost) causes[own][cause] = (causes[own][cause] ?? 0) + 1;
    });
  }
  const ratings = ratingsOf(beat.map((row, a) => row.map((wins, b) => wins + drew[a][b] / 2)));
  const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
  return names.map((name, own) => {
    const [wins, draws, losses] = [total(beat[own]), total(drew[own]), total(beat.map((row) => row[own]))];
    const winRate = shareOf(wins, wins + draws + losses);
    return {
      name,
      wins,
      draws,
      losses,
      winRate,
      rating: ratings[own],
      causes: causes[own],
      beat: beat[own],
      error: errors[own],
    };
  });
}
