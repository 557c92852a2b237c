// The JSON that the game's headless server writes for `--mission-report`, which packs' own test scripts read.
import { TICKS_PER_SECOND } from '../../math';
import type { RunSpec } from '../spec';
import type { Run } from './run';

/** A spec as that server flies it: with nobody in the player slots and, unless a person chose others, by its rules. */
export function headlessSpec(spec: RunSpec): RunSpec {
  return { ...spec, rules: spec.rules ?? 'game', settings: { ...spec.settings, players: false } };
}

/** Of a run that has just ended. The fields are in the game's order. */
export function missionReportOf({ world, tick }: Run): string {
  const { stage, progress, entities } = world;
  const report = {
    mission_name: stage.mission.name,
    outcome: progress.outcome ?? 'incomplete',
    // The game notes the time when it checks the triggers, on its first tick and then once a second.
    elapsed_seconds: Math.floor((tick - 1) / TICKS_PER_SECOND),
    ticks: tick,
    triggers_fired: progress.fired.size,
    live_entities: entities.filter(({ death }) => !death).length,
    spawned_objects: stage.mission.objects.filter(({ id }) => progress.objects.has(id)).length,
    entity_cap_refusals: progress.refusedSpawns,
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
