import { useSyncExternalStore } from 'react';

const narrow = matchMedia('(max-width: 760px), (max-height: 460px)');

function followWidth(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

/** Whether the window is too small for the editor and the panels. */
export function useOnPhone(): boolean {
  return useSyncExternalStore(followWidth, () => narrow.matches);
}
