import type { Panel } from '../../common/feature';
import { lazily } from '../../ui/Guard';

export const plots: Panel = {
  id: 'plots',
  title: 'Plots',
  heightPx: 300,
  Tools: lazily(() => import('./PlotTools'), 'PlotTools'),
  Body: lazily(() => import('./Plots'), 'Plots'),
};
