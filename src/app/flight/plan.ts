import { create } from 'zustand';
import { type RunSpec, runSpec } from '../../run/spec';
import { usePacks } from '../stores/packs';
import type { PackSummary } from '../worker/summary';

export const OPENING_MISSION = 'starter:furball';

/** What the next run will be. Its mission is named as `pack:mission`. */
export type Plan = Omit<RunSpec, 'inputs'>;

export const usePlan = create<Plan>(() => runSpec(OPENING_MISSION));

export function packOfMission(mission: string): string {
  return mission.slice(0, mission.indexOf(':'));
}

export function plannedMission(): PackSummary['missions'][number] | undefined {
  const { mission } = usePlan.getState();
  return usePacks
    .getState()
    .packs.flatMap((pack) => pack.missions)
    .find(({ name }) => name === mission);
}
