import { firstDivergence } from '../../flight/ghost';
import { useTransport } from '../../playback/playback';
import type { Lane } from '../lane';

export const divergence: Lane = {
  name: 'Ghost',
  optional: true,
  marks(recording) {
    const { ghost } = useTransport.getState();
    const tick = ghost && firstDivergence(recording, ghost);
    if (tick === null) return [];
    const text = 'The first tick that differs from the ghost';
    return [[{ tick, glyph: { span: 'differs' }, colour: '--series-6', text, entity: null }]];
  },
};
