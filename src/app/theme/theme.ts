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
