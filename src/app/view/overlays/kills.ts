import { KillFeed } from '../cards/KillFeed';
import type { Overlay } from './overlay';

export const kills: Overlay = {
  id: 'kills',
  name: 'Kill feed',
  about: 'Who was lost in the last 15 seconds, to whom and how.',
  shownAtFirst: true,
  legend: [],
  Card: KillFeed,
};
