import { lazily } from '../../kit/Guard';
import type { Panel } from '../panel';

export const whyNot: Panel = {
  id: 'why-not',
  title: 'Why not',

  heightPx: 300,
  Tools: lazily(() => import('./Pair'), 'Pair'),
  Body: lazily(() => import('./Reasons'), 'Reasons'),
};
