import {
  addScaled,
  alongBearing,
  bearingOf,
  dot,
  horizonAt,
  noseOf,
  radians,
  scale,
  upAt,
} from '../../../math';
import type { EntityFrame } from '../../../run';
import { FlightCard } from '../cards/FlightCard';
import type { Lens } from '../core/lens';
import type { Sketch } from '../sketch/sketch';
import { type Overlay, rangeText, RANK } from './overlay';

const GREEN = 0x8dffb0;

/** Symbols are projected this far out; any distance gives the same picture. */
const FAR_M = 5000;

/** The pitch ladder, the nose and the flight path, as seen from the cockpit. */
function drawCombiner(
  lens: Lens,
  sketch: Sketch,
  { position, orientation, velocity, value }: EntityFrame,
): void {
  const horizon = horizonAt(position);
  const nose = noseOf(orientation);
  const heading = bearingOf(nose, horizon);
  const [ahead, right] = [heading, heading + Math.PI / 2].map((bearing) => alongBearing(bearing, horizon));
  for (let pitchDeg = -80; pitchDeg <= 80; pitchDeg += 10) {
    if (Math.abs(pitchDeg - value('pitch')) > 22) continue;
    const direction = addScaled(
      scale(ahead, Math.cos(radians(pitchDeg))),
      horizon.up,
      Math.sin(radians(pitchDeg)),
    );
    const rung = (across: number) => addScaled(addScaled(lens.eye, direction, FAR_M), right, across * FAR_M);
    const pen = { colour: GREEN, opacity: 0.85, dashPx: pitchDeg < 0 ? 8 : 0, onTop: true };
    for (const side of [-1, 1]) sketch.line(rung(0.045 * side), rung((pitchDeg ? 0.14 : 0.34) * side), pen);
    if (pitchDeg)
      sketch.label(rung(0.14), {
        text: String(pitchDeg),
        colour: GREEN,
        rank: RANK.scenery,
        quiet: true,
        clearPx: 0,
      });
  }
  sketch.mark(addScaled(lens.eye, nose, FAR_M), { glyph: 'saltire', colour: GREEN, radiusPx: 5 });
  sketch.mark(addScaled(lens.eye, velocity, 20), { glyph: 'circle', colour: GREEN, radiusPx: 6 });
}

/** A bar of a round length, true at the subject's altitude. */
function drawScale(lens: Lens, sketch: Sketch): void {
  const pixelM = lens.focusM / lens.focalPx;
  const decade = 10 ** Math.floor(Math.log10(110 * pixelM));
  const lengthM = decade * ([5, 2].find((times) => times * decade <= 110 * pixelM) ?? 1);
  // In a view this wide the music's badge has the corner: see `feedback.module.css`.
  const insetPx = lens.widthPx >= 600 ? 104 : 16;
  const at = (x: number, y: number) =>
    addScaled(lens.eye, lens.ray({ x: lens.widthPx - insetPx - x, y: lens.heightPx - 14 - y }), lens.focusM);
  const pen = { colour: 0xffffff, widthPx: 1.5, onTop: true };
  sketch.line(at(0, 0), at(lengthM / pixelM, 0), pen);
  for (const x of [0, lengthM / pixelM]) sketch.line(at(x, 0), at(x, 5), pen);
  sketch.label(at(lengthM / pixelM, 3), {
    text: rangeText(lengthM),
    colour: 0xffffff,
    rank: RANK.focus,
    quiet: true,
  });
}

export const hud: Overlay = {
  id: 'hud',
  name: 'HUD',
  about: 'Flight values and controls. In the cockpit, a pitch ladder too; on the map, a scale.',
  shownAtFirst: true,
  legend: [
    { sample: 'saltire', colour: GREEN, text: 'nose' },
    { sample: 'circle', colour: GREEN, text: 'flight path' },
  ],
  Card: FlightCard,
  draw({ focus, insideId, lens }, sketch) {
    if (focus && insideId !== null) drawCombiner(lens, sketch, focus);
    else if (dot(lens.forward, upAt(lens.eye)) < -0.9999) drawScale(lens, sketch);
  },
};
