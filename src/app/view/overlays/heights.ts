import { atAltitude } from '../../../math';
import { figure } from '../../playback/wording';
import { isAircraft } from '../../playback/entities';
import { ANY_SIDE, type Overlay } from './overlay';

export const heights: Overlay = {
  id: 'heights',
  name: 'Heights',
  about: 'A plumb line under each aircraft, and its altitude and speed.',
  shownAtFirst: false,
  legend: [{ sample: 'line', colour: ANY_SIDE, text: 'down to the ground' }],
  draw({ frame, groundM, colourOf }, sketch) {
    for (const { info, position } of frame.entities) {
      if (!isAircraft(info)) continue;
      const colour = colourOf(info.faction);
      const foot = atAltitude(position, groundM(position));
      sketch.line(position, foot, { colour, opacity: 0.7, widthPx: 1 }, 0.35);
      sketch.puff(foot, { radiusM: 3, leastPx: 5, colour, opacity: 1, glow: 0 });
    }
  },
  caption: ({ info, value }) =>
    isAircraft(info) ? `${figure(value('altitude'))} m, ${figure(value('speed'))} m/s` : null,
};
