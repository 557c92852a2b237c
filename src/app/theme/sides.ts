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
