import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { asPreference } from '../stores/preferences';

export type Theme = 'dark' | 'light';

export const useTheme = create<{ theme: Theme }>()(
  persist((): { theme: Theme } => ({ theme: 'dark' }), asPreference('theme')),
);

function applyTheme(): void {
  document.documentElement.dataset.theme = useTheme.getState().theme;
}
applyTheme();
useTheme.subscribe(applyTheme);

export function toggleTheme(): void {
  useTheme.setState(({ theme }) => ({ theme: theme === 'dark' ? 'light' : 'dark' }));
}

/** The present value of a token such as `--ink`, for canvases. It forces a style pass: read it once a theme. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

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
