// Sums of shots and losses, which can be added to one another: for a side in one run, or a pilot over many fights.
import { compareText } from '../../math';
import type { Loss } from './losses';
import type { Shot, ShotResult } from './shots';

/** The shots of one weapon within one band of range. Its fields are named as in JSON. */
export interface ShotTotal {
  readonly weapon: string;
  readonly weapon_name: string;
  /** The band's lower and upper edge. The last band has no upper, and shots with no target have neither. */
  readonly from_m: number | null;
  readonly to_m: number | null;
  readonly shots: number;
  readonly kills: number;
  readonly results: Readonly<Partial<Record<ShotResult, number>>>;
}

export interface Totals {
  /** By weapon, and then by rising range. */
  readonly shots: readonly ShotTotal[];
  /** The commonest first. */
  readonly losses: readonly { readonly way: string; readonly count: number }[];
}

const BANDS_M = { gun: [0, 300, 600, 1000], store: [0, 1000, 2000, 4000, 8000] };

function totalOf({
  weapon,
  weapon_name,
  type,
  range_m: rangeM,
  kills,
  result,
}: Omit<Shot, 'source'>): ShotTotal {
  const edges = BANDS_M[type === 'gun' ? 'gun' : 'store'];
  const band = rangeM === null ? null : edges.findLastIndex((edge) => edge <= rangeM);
  const [from_m = null, to_m = null] = band === null ? [] : edges.slice(band);
  return { weapon, weapon_name, from_m, to_m, shots: 1, kills: kills.length, results: { [result]: 1 } };
}

/** Adds up the totals that have the same key. Each sum keeps the other fields of its first. */
export function mergeShots(totals: readonly ShotTotal[], keyOf: (total: ShotTotal) => string): ShotTotal[] {
  const sums = new Map<string, ShotTotal>();
  for (const total of totals) {
    const sum = sums.get(keyOf(total)) ?? { ...total, shots: 0, kills: 0, results: {} };
    const results = { ...sum.results };
    for (const [result, count] of Object.entries(total.results) as [ShotResult, number][])
      results[result] = (results[result] ?? 0) + count;
    sums.set(keyOf(total), {
      ...sum,
      shots: sum.shots + total.shots,
      kills: sum.kills + total.kills,
      results,
    });
  }
  return [...sums.values()];
}

export function sumTotals(all: readonly Totals[]): Totals {
  const ways = new Map<string, number>();
  for (const { way, count } of all.flatMap(({ losses }) => losses))
    ways.set(way, (ways.get(way) ?? 0) + count);
  const shots = mergeShots(
    all.flatMap((totals) => totals.shots),
    ({ weapon, from_m }) => `${weapon} ${from_m}`,
  );
  return {
    shots: shots.sort(
      (a, b) => compareText(a.weapon, b.weapon) || (a.from_m ?? Infinity) - (b.from_m ?? Infinity),
    ),
    losses: Array.from(ways, ([way, count]) => ({ way, count })).sort(
      (a, b) => b.count - a.count || compareText(a.way, b.way),
    ),
  };
}

/** Of the entities with these names. */
export function totalsOf(
  { shots, losses }: { readonly shots: readonly Omit<Shot, 'source'>[]; readonly losses: readonly Loss[] },
  names: readonly string[],
): Totals {
  const own = new Set(names);
  return sumTotals([
    {
      shots: shots.filter(({ by }) => own.has(by)).map(totalOf),
      losses: losses.filter(({ entity }) => own.has(entity)).map(({ way }) => ({ way, count: 1 })),
    },
  ]);
}

const RESULT_WORDS: Readonly<Record<ShotResult, string>> = {
  hit: 'hit',
  missed: 'missed',
  'hit-other': 'hit something else',
  'out-of-range': 'out of range',
  unguided: 'unguided',
  unarmed: 'too near to arm',
  decoyed: 'decoyed',
  'lock-lost': 'lost the lock',
  'out-of-energy': 'out of energy',
  'target-dead': 'came too late',
  terrain: 'hit the ground',
  'shot-down': 'shot down',
  'in-flight': 'still in flight',
};

/** Such as "3 missed, 1 decoyed", the commonest first. */
export function missesText({ results }: ShotTotal): string {
  return (Object.entries(results) as [ShotResult, number][])
    .filter(([result]) => result !== 'hit')
    .sort((a, b) => b[1] - a[1])
    .map(([result, count]) => `${count} ${RESULT_WORDS[result]}`)
    .join(', ');
}

/** Such as "300–600 m" or "over 8 km". */
export function bandText({ from_m: fromM, to_m: toM }: ShotTotal): string {
  if (fromM === null) return 'no target';
  const [scale, unit] = (toM ?? fromM) >= 2000 ? [1000, 'km'] : [1, 'm'];
  if (toM === null) return `over ${fromM / scale} ${unit}`;
  return fromM === 0 ? `under ${toM / scale} ${unit}` : `${fromM / scale}–${toM / scale} ${unit}`;
}
