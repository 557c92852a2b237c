import { TICKS_PER_SECOND } from '../../math';
import type { Entity, World } from '../../sim';
import { ENDLESS_ROLL, WEAK_HOLD } from './handling';
import { blame, climbOf, type Diagnosis, gaugesOf, isCrippled, isUpsideDown, type Watcher } from './watcher';

/** The last look before the impact, which itself changes the velocity and the damage. */
interface Approach {
  climbMps: number;
  speedMps: number;
  crippled: boolean;
  rolledOverTick: number;
}

const LEVEL_MPS = 5;
const ROLL_MEMORY_TICKS = 15 * TICKS_PER_SECOND;

function diagnose(approach: Approach, self: Entity, world: World): Diagnosis {
  const fault = self.annotations.faults.find(
    ({ firstTick, count, fatal }) => fatal || firstTick + count >= world.tick - 1,
  );
  if (fault)
    return {
      cause: 'Its script was failing, and with neutral controls an aircraft dives.',
      cure: 'Mend the error first.',
      source: fault.source,
    };
  if (world.tick - approach.rolledOverTick < ROLL_MEMORY_TICKS) {
    return (
      blame(self, world, 'bank_to_turn_aileron', ENDLESS_ROLL) ?? {
        cause: 'It rolled over too near the ground, and pulling while inverted dives.',
        cure: 'Level the wings before pulling, and start the recovery higher.',
      }
    );
  }
  if (self.motion!.gear > 0)
    return {
      cause: 'It touched down sinking faster than 6 m/s, or on a slope.',
      cure: 'Flare: slow the descent in the last 15 m.',
    };
  if (approach.climbMps > -LEVEL_MPS) {
    return {
      cause: 'The ground rose to meet it: its floor is measured from sea level, or it has none.',
      cure: 'Keep a height above `guidance.ground_elevation()`, with room to outclimb the slope.',
    };
  }
  return (
    blame(self, world, 'altitude_hold', WEAK_HOLD) ?? {
      cause: 'It descended, and did not pull up in time. With the stick centred an aircraft dives.',
      cure: 'Watch `guidance.altitude(state.pos) - guidance.ground_elevation()`, and start the pull-up seconds ahead.',
    }
  );
}

export const terrain: Watcher<Approach> = {
  kind: 'terrain',
  remember: () => ({ climbMps: 0, speedMps: 0, crippled: false, rolledOverTick: -Infinity }),
  sample(memory, self, world) {
    if (!self.motion) return null;
    memory.climbMps = climbOf(self);
    memory.speedMps = self.motion.airspeedMps;
    memory.crippled = isCrippled(self);
    if (isUpsideDown(self)) memory.rolledOverTick = world.tick;
    return null;
  },
  hear(memory, self, event, world) {
    if (event.kind !== 'hit' || event.cause !== 'terrain' || memory.crippled || !self.def.flightModel)
      return null;
    const path = memory.climbMps < 0 ? `sinking ${Math.round(-memory.climbMps)} m/s` : 'not descending';
    return {
      text: `It hit the ground at ${Math.round(memory.speedMps)} m/s, ${path}, with ${gaugesOf(self).bank}° of bank, ${gaugesOf(self).altitude} m above sea level.`,
      ...diagnose(memory, self, world),
    };
  },
};
