import type { Watcher } from './watcher';

export const overG: Watcher = {
  kind: 'over-g',
  hear(_, { motion }, event) {
    if (event.kind !== 'hit' || event.cause !== 'over-g' || !motion) return null;
    return {
      text: `It overstressed its airframe at ${motion.loadFactor.toFixed(1)} g and ${Math.round(motion.airspeedMps)} m/s, and lost ${Math.ceil(event.damage)} hit points.`,
      cause: 'The same elevator pulls more g the faster it flies, and only fly-by-wire aircraft limit it.',
      cure: 'Scale the elevator down with the square of the speed, or fly through the `autopilot` module and its g limit.',
    };
  },
};
