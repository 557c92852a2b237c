// The scale on which task weights are drawn, the same in the view, the inspector and the timeline.

export interface Band {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  /** A colour token. */
  readonly colour: string;
}

/** The bands of the weighted-tasks scheduler, lowest first. */
export const BANDS: readonly Band[] = [
  { name: 'opportunistic', from: 0, to: 3000, colour: '--ink-faint' },
  { name: 'objective', from: 3000, to: 4300, colour: '--side-1' },
  { name: 'interrupt', from: 4300, to: 5000, colour: '--warn' },
  { name: 'critical', from: 5000, to: 6000, colour: '--bad' },
];

/** The top of the one scale that has bands. */
export const BANDED_SCALE = 6000;
const LEAST_BANDED = 1000;

/** A round number at or above the heaviest weight, so that bars move with their own weight and not the winner's. */
export function scaleOf(weights: readonly { readonly weight: number }[]): number {
  const heaviest = Math.max(1, ...weights.map(({ weight }) => weight).filter(Number.isFinite));
  if (heaviest >= LEAST_BANDED && heaviest <= BANDED_SCALE) return BANDED_SCALE;
  const decade = 10 ** Math.floor(Math.log10(heaviest));
  return decade * ([1, 2, 6].find((times) => times * decade >= heaviest) ?? 10);
}

/** Exactly 3,000 is still opportunistic; the other bands start at their lower ends. */
export function bandOf(weight: number): Band {
  return weight <= BANDS[0].to ? BANDS[0] : BANDS.findLast(({ from }) => weight >= from)!;
}

export function tintOf({ colour }: Band): string {
  return `color-mix(in srgb, var(${colour}) 26%, transparent)`;
}

const STOPS = BANDS.map(
  (band) => `${tintOf(band)} ${(100 * band.from) / BANDED_SCALE}% ${(100 * band.to) / BANDED_SCALE}%`,
);

/** The CSS background of a bar's track, if its scale has bands. */
export function shadingOf(scale: number): string | undefined {
  return scale === BANDED_SCALE ? `linear-gradient(to right, ${STOPS.join(', ')})` : undefined;
}

/** What a weight is made of, a line for each part, for a tooltip. */
export function partsText(
  {
    name,
    weight,
    parts,
  }: { name: string; weight: number; parts: readonly { name: string; value: number }[] },
  scale: number,
): string {
  const rounded = (value: number): number => +value.toFixed(2);
  const band = scale === BANDED_SCALE && weight > 0 ? `, ${bandOf(weight).name}` : '';
  return [
    `${name}: ${rounded(weight)}${band}`,
    ...parts.map((part) => `${part.name}: ${rounded(part.value)}`),
  ].join('\n');
}
