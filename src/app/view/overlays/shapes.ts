import { carriedWith } from './carriage';
import { ANY_SIDE, type Overlay, RANK } from './overlay';

/** Beyond this many shapes in a frame, only the craft in focus is drawn for. */
const MOST_SHAPES = 4000;

export const shapes: Overlay = {
  id: 'shapes',
  name: 'Scripts’ drawings',
  about: 'From sortie.line, point and label. Those of other craft are fainter.',
  shownAtFirst: true,
  legend: [
    { sample: 'line', colour: ANY_SIDE, text: 'line' },
    { sample: 'diamond', colour: ANY_SIDE, text: 'point' },
  ],
  draw(moment, sketch) {
    let drawn = 0;
    for (const entity of moment.frame.entities) {
      const own = entity.info.id === moment.focus?.info.id;
      const list = own || drawn < MOST_SHAPES ? entity.facet('shapes') : null;
      if (!list?.length) continue;
      drawn += list.length;
      const carry = carriedWith(moment, entity);
      const opacity = own ? 0.95 : 0.45;
      for (const { kind, at, to, text, colour: given } of list) {
        const colour = (given ?? moment.colourOf(entity.info.faction)) & 0xffffff;
        if (to) sketch.line(carry(at), carry(to), { colour, opacity, widthPx: own ? 1.6 : 1 });
        if (kind === 'point') sketch.mark(carry(at), { glyph: 'diamond', colour, radiusPx: 4, opacity });
        if (text)
          sketch.label(carry(at), { text, colour, rank: own ? RANK.note + 1 : RANK.scenery + 1, clearPx: 6 });
      }
    }
  },
};
