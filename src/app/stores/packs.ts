import { create } from 'zustand';
import type { PackSummary } from '../worker/protocol';

/** The loaded packs, the user's first. Their problems are renewed soon after an edit to a definition. */
export const usePacks = create<{ readonly packs: readonly PackSummary[] }>(() => ({ packs: [] }));

export function findPack(id: string): PackSummary | undefined {
  return usePacks.getState().packs.find((pack) => pack.id === id);
}

/** By its name as `pack:mission`. */
export function findMission(name: string): PackSummary['missions'][number] | undefined {
  const { packs } = usePacks.getState();
  return packs.flatMap((pack) => pack.missions).find((mission) => mission.name === name);
}

/** Changes whenever the terrain or the models that the worker serves may have changed. Null before any run. */
export const useScenery = create<{ readonly key: string | null }>(() => ({ key: null }));
