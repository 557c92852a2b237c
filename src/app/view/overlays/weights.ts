import { WeightsCard } from '../cards/WeightsCard';
import type { Overlay } from './overlay';

export const weights: Overlay = {
  id: 'weights',
  name: 'Tasks and modes',
  about: 'Bars from sortie.weights, and the active task or mode under each name.',
  shownAtFirst: true,
  legend: [
    { sample: 'area', colour: 0x5fd4c0, text: 'active task' },
    { sample: 'area', colour: 0x8793a6, text: 'other tasks' },
  ],
  Card: WeightsCard,
  caption(entity) {
    const task = entity.facet('weights')?.find(({ active }) => active)?.name;
    const mode = entity.facet('mode');
    return [...new Set([task, mode?.name, mode?.submode])].filter(Boolean).join(' › ') || null;
  },
};
