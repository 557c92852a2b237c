import { addScaled, alongBearing, horizonAt, type WorldVector } from '../../../math';
import type { Marker } from '../../../sim';
import { WeightsCard } from '../cards/WeightsCard';
import { KillFeed, ScoreCard } from '../cards/scores';
import type { Moment } from '../core/moment';
import { drawFan, drawPath, type Sketch, sweep } from '../sketch/sketch';
import { ANY_SIDE, carriedWith, type Overlay, RANK } from './overlay';

const RING_STEPS = 40;
/** A flag is the same size on the screen at any range. */
const POLE_PX = 34;
const CLOTH_PX = { wide: 22, high: 14 };

function drawRing(sketch: Sketch, { at, radiusM, heightM }: Marker, colour: number): void {
  const horizon = horizonAt(at);
  const rim = sweep(RING_STEPS, (fraction) =>
    addScaled(at, alongBearing(2 * Math.PI * fraction, horizon), radiusM),
  );
  drawPath(sketch, rim, { colour, widthPx: 2 });
  drawFan(sketch, at, rim, colour, 0.02, 0.22);
  sketch.line(at, addScaled(at, horizon.up, -heightM), { colour, opacity: 0.7, widthPx: 1 }, 0.2);
}

/** It stands up on the screen, so that it reads from above as it does from the side. */
function drawFlag({ lens }: Moment, sketch: Sketch, foot: WorldVector, colour: number): void {
  const pixelM = lens.metresPerPixel(foot);
  const point = (rightPx: number, upPx: number): WorldVector =>
    addScaled(addScaled(foot, lens.right, rightPx * pixelM), lens.up, upPx * pixelM);
  const [top, hem] = [point(0, POLE_PX), point(0, POLE_PX - CLOTH_PX.high)];
  const tip = point(CLOTH_PX.wide, POLE_PX - CLOTH_PX.high / 2);
  sketch.face([top, hem, tip, tip], colour, 1);
  drawPath(sketch, [foot, top, tip, hem], { colour: 0xffffff, widthPx: 1.4, onTop: true });
}

export const markers: Overlay = {
  id: 'markers',
  name: 'Flags and goals',
  about: 'From sortie.marker, with the score.',
  shownAtFirst: true,
  legend: [
    { sample: 'triangle', colour: ANY_SIDE, text: 'a flag' },
    { sample: 'circle', colour: ANY_SIDE, text: 'a ring to fly through' },
  ],
  Card: ScoreCard,
  draw(moment, sketch) {
    const { frame } = moment;
    for (const marker of frame.entities.flatMap((entity) => entity.facet('markers') ?? [])) {
      const colour = moment.colourOf(marker.faction);
      const rider = marker.rider === null ? null : frame.entity(marker.rider);
      const at = rider?.position ?? marker.at;
      if (marker.radiusM > 0) drawRing(sketch, { ...marker, at }, colour);
      if (marker.flag) drawFlag(moment, sketch, at, colour);
      if (marker.text)
        sketch.label(at, {
          text: marker.text,
          colour,
          rank: marker.flag ? RANK.reading : RANK.note,
          quiet: !marker.flag,
          clearPx: 10,
        });
    }
  },
};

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

export const kills: Overlay = {
  id: 'kills',
  name: 'Kill feed',
  about: 'Who was lost in the last 15 seconds, to whom and how.',
  shownAtFirst: true,
  legend: [],
  Card: KillFeed,
};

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
