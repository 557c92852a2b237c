import { addScaled, alongBearing, degrees, distance, horizonAt, type WorldVector } from '../../../math';
import type { HeadingError } from '../../../sim';
import { figure } from '../../state/wording';
import { drawFan, drawPath, sweep } from '../sketch/sketch';
import { carriedWith, type Overlay, RANK } from './overlay';

const NOSE = 0xffffff;
const WANTED = 0xffc24a;

/** A script may ask about every contact in turn; the last question is usually the one it steers by. */
const MOST_SHOWN = 3;

/** The angle, as an arc in the level plane from the nose's bearing round to the wanted one. */
export function errorArc({ from, heading, error }: HeadingError, radiusM: number): WorldVector[] {
  const horizon = horizonAt(from);
  const steps = 1 + Math.ceil(Math.abs(degrees(error)) / 4);
  return sweep(steps, (fraction) =>
    addScaled(from, alongBearing(heading + error * fraction, horizon), radiusM),
  );
}

export function errorText(error: number): string {
  const sizeDeg = Math.abs(degrees(error));
  const size = figure(sizeDeg, sizeDeg < 9.95 ? 1 : 0);
  return Number(size) === 0 ? 'on heading' : `${size}° ${error > 0 ? 'right' : 'left'}`;
}

export const headingError: Overlay = {
  id: 'heading',
  name: 'Heading error',
  about: 'From the script’s own calls of guidance.heading_error.',
  shownAtFirst: true,
  legend: [
    { sample: 'line', colour: NOSE, text: 'nose' },
    { sample: 'line', colour: WANTED, text: 'wanted bearing' },
    { sample: 'area', colour: WANTED, text: 'error, positive to the right' },
  ],
  draw(moment, sketch) {
    const { focus, lens } = moment;
    if (!focus) return;
    const carry = carriedWith(moment, focus);
    const calls = (focus.facet('headingErrors') ?? []).slice(-MOST_SHOWN);
    calls.forEach((call, place) => {
      if (!Number.isFinite(call.error)) return;
      const last = place === calls.length - 1;
      const opacity = last ? 1 : 0.35;
      const from = carry(call.from);
      const radiusPx = Math.min(lens.widthPx, lens.heightPx) * (last ? 0.2 : 0.15);
      const radiusM = Math.max(
        radiusPx * lens.metresPerPixel(from),
        1.25 * moment.extentOf(focus.info).sizeM,
      );
      const arc = errorArc({ ...call, from }, radiusM);
      const [nose, ...rest] = errorArc({ ...call, from }, 1.25 * radiusM);
      const wanted = rest[rest.length - 1];

      drawFan(sketch, from, arc, WANTED, 0.02, 0.3 * opacity);
      drawPath(sketch, arc, { colour: WANTED, widthPx: 2, opacity });
      sketch.line(from, wanted, { colour: WANTED, widthPx: 1.5, opacity: 0.3 * opacity }, opacity);
      if (!last) return;
      sketch.line(from, nose, { colour: NOSE, widthPx: 1.5, opacity: 0.3 }, 1);
      if (distance(from, call.target) > 1.25 * radiusM)
        sketch.line(wanted, call.target, { colour: WANTED, opacity: 0.4, dashPx: 7, widthPx: 1 });
      sketch.label(wanted, { text: errorText(call.error), colour: WANTED, rank: RANK.reading, clearPx: 8 });
    });
  },
};
