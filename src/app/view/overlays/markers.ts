import { addScaled, alongBearing, horizonAt, type WorldVector } from '../../../math';
import type { Marker } from '../../../sim';
import { ScoreCard } from '../cards/ScoreCard';
import type { Moment } from '../moment';
import { drawFan, drawPath, type Sketch, sweep } from '../sketch/sketch';
import { ANY_SIDE, type Overlay, RANK } from './overlay';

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
