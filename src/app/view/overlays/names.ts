import { atAltitude, distance } from '../../../math';
import { sideShape } from '../../common/colours';
import { isAircraft } from '../../state/recording';
import { figure } from '../../state/wording';
import { isCraft, presenceOf } from '../core/entities';
import { ANY_SIDE, type Overlay, rangeText, RANK } from './overlay';

/** In a crowd, only the nearest are named; the rest keep their side's symbol. */
const MOST_NAMED = 14;

/** Up to this many craft in view all have captions. Beyond it, the nearest do: one for so much of the view's area. */
const CROWD = 8;
const CAPTION_AREA_PX = 50_000;

/** A model larger than this on the screen needs no symbol to be found. */
const LARGE_PX = 45;

/** Captions this short share a line. */
const LINE_LETTERS = 26;

function packed(captions: readonly string[]): readonly string[] {
  const line = captions.join(' · ');
  return line && line.length <= LINE_LETTERS ? [line] : captions;
}

export const names: Overlay = {
  id: 'names',
  name: 'Names',
  about: 'With the range from the selected craft. Sides differ in shape.',
  shownAtFirst: true,
  legend: [
    { sample: sideShape(1), colour: 0x62b0ff, text: 'first side' },
    { sample: sideShape(2), colour: 0xff7d6b, text: 'second side' },
    { sample: sideShape(0), colour: ANY_SIDE, text: 'neutral' },
  ],
  draw(moment, sketch) {
    const { frame, focus, lens, insideId } = moment;
    const seen = frame.entities
      .filter(({ info, position }) => isCraft(info) && info.id !== insideId && lens.spot(position))
      .map((entity) => ({ entity, rangeM: distance(entity.position, focus?.position ?? lens.eye) }))
      .sort((a, b) => a.rangeM - b.rangeM);

    const captioned = seen.length > CROWD ? (lens.widthPx * lens.heightPx) / CAPTION_AREA_PX : CROWD;
    seen.forEach(({ entity, rangeM }, place) => {
      const { info } = entity;
      const { position, radiusPx } = presenceOf(moment, info, entity, entity.value('height'));
      const colour = moment.colourOf(info.faction);
      const glyph = sideShape(info.faction);
      const own = info.id === focus?.info.id;
      if (place >= MOST_NAMED) return sketch.mark(position, { glyph, colour, radiusPx: 2.5, filled: true });
      if (own && radiusPx < LARGE_PX)
        sketch.mark(position, { glyph, colour, radiusPx: radiusPx + 4, opacity: 0.9 });
      sketch.label(position, {
        text: own || !focus ? info.name : `${info.name}  ${rangeText(rangeM)}`,
        details: own || place < captioned ? packed(moment.captionsOf(entity)) : [],
        colour,
        glyph,
        rank: own ? RANK.focus : RANK.craft - place / MOST_NAMED,
        clearPx: Math.min(Math.max(0.8 * radiusPx, 20), 80),
      });
    });
  },
};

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
