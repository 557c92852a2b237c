import type { Panel } from '../../common/feature';
import { lazily } from '../../ui/Guard';

export const arena: Panel = {
  id: 'arena',
  title: 'Arena',
  heightPx: 360,
  Body: lazily(() => import('./Arena'), 'Arena'),
};

export const tuner: Panel = {
  id: 'tuner',
  title: 'Tuner',
  heightPx: 360,
  Body: lazily(() => import('./Tuner'), 'Tuner'),
};
