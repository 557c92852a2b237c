// The arena and the tuner. Each has its state (`tournament.ts`, `tuning.ts`), and flies on a pool of workers of its own.
import type { Feature } from '../../common/feature';
import { lazily } from '../../ui/Guard';

export const arenaFeature: Feature = {
  panels: [
    {
      id: 'arena',
      group: 'test',
      title: 'Arena',
      heightPx: 360,
      Body: lazily(() => import('./Arena'), 'Arena'),
    },
    {
      id: 'tuner',
      group: 'test',
      title: 'Tuner',
      heightPx: 360,
      Body: lazily(() => import('./Tuner'), 'Tuner'),
    },
  ],
};
