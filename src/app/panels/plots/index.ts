import { lazily } from '../../kit/Guard';
import type { Panel } from '../panel';

export const plots: Panel = {
  id: 'plots',
  title: 'Plots',
  Tools: lazily(() => import('./Plots'), 'PlotTools'),
  Body: lazily(() => import('./Plots'), 'Plots'),
};
