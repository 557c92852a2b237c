import { lazily } from '../kit/Guard';
import type { Panel } from '../panels/panel';

export const arena: Panel = { id: 'arena', title: 'Arena', Body: lazily(() => import('./Arena'), 'Arena') };

export const tuner: Panel = { id: 'tuner', title: 'Tuner', Body: lazily(() => import('./Tuner'), 'Tuner') };
