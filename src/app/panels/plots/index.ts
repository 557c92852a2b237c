import { lazily } from '../../kit/Guard';
import type { Panel } from '../panel';

export const plots: Panel = {
  id: 'plots',
  title: 'Plots',
  heightPx: 300,
  Tools: lazily(() => import('./PlotTools'), 'PlotTools'),
  Body: lazily(() => import('./Plots'), 'Plots'),
};
