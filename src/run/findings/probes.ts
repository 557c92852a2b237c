// Chooses the ticks on which a script is probed. They are few, because a probed tick is slow.
import { Probe } from '../../lua';
import { altitudeOf, TICKS_PER_SECOND } from '../../math';
import { type ScriptController, scriptOf } from '../../script';
import type { Entity, World } from '../../sim';
import { Evidence } from './evidence';
import { climbOf, isFlying } from './watcher';

/** Every script is probed this often, and one that is about to hit the ground once a second. */
const PROBE_S = 4;
const IMPACT_S = 3;
const LOW_M = 30;
/** Each keeps a list of all that its script does on the tick. A larger crowd takes turns. */
const MAX_PROBES = 256;

function isNearImpact(self: Entity): boolean {
  if (!isFlying(self) || self.motion.gear > 0) return false;
  return altitudeOf(self.position) - self.motion.groundElevationM + IMPACT_S * climbOf(self) < LOW_M;
}

export interface OpenProbe {
  readonly self: Entity;
  readonly script: ScriptController;
  readonly probe: Probe;
}

const NO_PROBES: readonly OpenProbe[] = [];

/**
 * A script that thinks on every nth tick does so on a whole second, or a tick to either side, according to how it counts.
 * Probes take these in turn, beginning with the whole second of its `tick`.
 */
const OFFSETS = [-1, 0, 1];

/** Call it before the controllers decide. */
export function startProbes(world: World): readonly OpenProbe[] {
  const second = Math.round(world.tick / TICKS_PER_SECOND);
  const turn = Math.floor(second / PROBE_S) + (world.stage.rules.ticksFromOne ? 0 : 1);
  const isDue = world.tick === second * TICKS_PER_SECOND + OFFSETS[turn % OFFSETS.length];
  if (!isDue || second === 0 || world.progress.outcome) return NO_PROBES;
  const due = world.entities.flatMap((self) => {
    const script = scriptOf(self.controller);
    if (!script || self.ruined || script.status.phase === 'stopped') return [];
    return second % PROBE_S === 1 || isNearImpact(self) ? { self, script } : [];
  });
  const first = (turn % Math.ceil(due.length / MAX_PROBES)) * MAX_PROBES;
  return due
    .slice(first, first + MAX_PROBES)
    .map(({ self, script }) => ({ self, script, probe: new Probe(script.lua) }));
}

export function finishProbe({ script, probe }: OpenProbe): Evidence | null {
  const operations = probe.finish();
  return operations && new Evidence(script, operations);
}
