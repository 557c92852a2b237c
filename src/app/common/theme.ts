import { createPreference } from '../state/store';
import { app } from './app';

export type Theme = 'dark' | 'light';

const [store, set] = createPreference(app.preferences, 'theme', { theme: 'dark' as Theme });
export const themeStore = store;

/** Keeps the document in the chosen theme. */
export function startTheme(): void {
  const apply = () => void (document.documentElement.dataset.theme = store.get().theme);
  apply();
  store.subscribe(apply);
}

export function toggleTheme(): void {
  set(({ theme }) => ({ theme: theme === 'dark' ? 'light' : 'dark' }));
}
