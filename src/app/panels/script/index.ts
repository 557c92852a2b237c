import { lazily } from '../../kit/Guard';
import type { Panel } from '../panel';

export const script: Panel = {
  id: 'script',
  title: 'Script',
  Body: lazily(() => import('./Script'), 'Script'),
};
