import { TICKS_PER_SECOND } from '../../math';
import { isFlying, type Watcher } from './watcher';

export const fuelOut: Watcher<{ samples: number; lit: number }> = {
  kind: 'fuel-out',
  remember: () => ({ samples: 0, lit: 0 }),
  sample(memory, self, world) {
    if (!isFlying(self) || self.motion.fuelCapacityKg === 0) return null;
    memory.samples++;
    if (self.motion.afterburner) memory.lit++;
    if (self.motion.fuelKg > 0 || self.damage.leakKgps > 0) return null;
    const litPercent = Math.round((100 * memory.lit) / memory.samples);
    return {
      text: `It ran out of fuel after ${Math.round((world.tick - self.spawnTick) / TICKS_PER_SECOND)} s, ${litPercent}% of them in afterburner.`,
      cause:
        litPercent > 20
          ? 'The afterburner burns several times the fuel of full dry power.'
          : 'The flight is longer than its fuel. Drop tanks are dead weight, and feed nothing.',
      cure: 'Light the afterburner only to fight, cruise at part throttle, and turn for home in time.',
    };
  },
};
