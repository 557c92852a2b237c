import { lineOf, startHazard } from '../../sim';
import type { Watcher } from './watcher';

export const slowStart: Watcher = {
  kind: 'slow-start',
  sample(_, self, world) {
    const hazard = world.tick === 0 ? startHazard(self, world) : null;
    if (hazard?.kind !== 'slow') return null;
    const place = world.stage.mission.objects.find(({ id }) => id === self.name)?.source;
    return {
      text: hazard.text,
      cause:
        'An object with no `speed` starts at 120 m/s, which is too slow for a heavy aircraft or in thin air.',
      cure: 'Give it a higher `speed` in the mission, or start it lower.',
      source: place && lineOf(place),
    };
  },
};
