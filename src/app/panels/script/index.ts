import { lazily } from '../../kit/Guard';
import type { Panel } from '../panel';

export const script: Panel = {
  id: 'script',
  title: 'Script',

  heightPx: 300,
  Body: lazily(() => import('./Script'), 'Script'),
};
