import { create } from 'zustand';
import { type RunSpec, runSpec } from '../../run/spec';
import { findMission } from '../stores/packs';
import type { PackSummary } from '../worker/protocol';

export const OPENING_MISSION = 'starter:furball';

/** What the next run will be. Its mission is named as `pack:mission`. */
export type Plan = Omit<RunSpec, 'inputs'>;

export const usePlan = create<Plan>(() => runSpec(OPENING_MISSION));

export function packOfMission(mission: string): string {
  return mission.slice(0, mission.indexOf(':'));
}

export function plannedMission(): PackSummary['missions'][number] | undefined {
  return findMission(usePlan.getState().mission);
}
