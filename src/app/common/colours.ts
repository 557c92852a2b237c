// The colours and shapes by which sides, curves and tasks are told apart.

const SHAPES = ['circle', 'diamond', 'triangle', 'hexagon', 'cross'] as const;

export type SideShape = (typeof SHAPES)[number] | 'square';

/** The token that holds a faction's colour. Faction 0 is neutral; the others take turns. */
export function sideToken(faction: number): string {
  return `--side-${faction === 0 ? 0 : 1 + ((faction - 1) % SHAPES.length)}`;
}

/** Sides differ in shape as well as in colour. */
export function sideShape(faction: number): SideShape {
  return faction === 0 ? 'square' : SHAPES[(faction - 1) % SHAPES.length];
}

const SERIES_COLOURS = 8;

const places = new Map<string, number>();

export function seriesToken(place: number): string {
  return `--series-${place % SERIES_COLOURS}`;
}

/** A task or a mode keeps one colour in the bars, on the timeline and in the plots, from run to run. */
export function taskToken(name: string): string {
  if (!places.has(name)) places.set(name, places.size);
  return seriesToken(places.get(name)!);
}
