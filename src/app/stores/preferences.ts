import { createJSONStorage, type PersistOptions, type StateStorage } from 'zustand/middleware';

function unlessRefused<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}

/** Local storage for small comforts. Where it is blocked or full, they last only as long as the page. */
export const preferences = {
  getItem: (key: string): string | null => unlessRefused(() => localStorage.getItem(key)),
  setItem: (key: string, value: string): void => void unlessRefused(() => localStorage.setItem(key, value)),
  removeItem: (key: string): void => void unlessRefused(() => localStorage.removeItem(key)),
} satisfies StateStorage;

/** Options for `persist` that keep a store among the preferences. */
export function asPreference<State>(name: string): PersistOptions<State> {
  return { name: `sortie.${name}`, storage: createJSONStorage(() => preferences) };
}
