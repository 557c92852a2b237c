import { addScaled, distance, upAt } from '../../../math';
import { onRunway } from '../scenery/runways';
import type { Effect } from './effect';

const SPACING_M = 90;
const VISIBLE_M = 120_000;

/** Edge, threshold and approach lights, from dusk on. */
export const runwayLights: Effect = ({ recording, lens, light }, sketch) => {
  if (light.darkness === 0) return;
  for (const runway of recording.scene.runways) {
    if (distance(runway.centre, lens.eye) > VISIBLE_M + lens.focusM) continue;
    const pointAt = onRunway(runway);
    const up = upAt(runway.centre);
    const lamp = (alongM: number, rightM: number, colour: number) => {
      const at = pointAt(alongM, rightM);
      const raised = addScaled(at, up, 0.5 + 2 * lens.metresPerPixel(at));
      sketch.puff(raised, { radiusM: 1.2, leastPx: 3, colour, opacity: light.darkness, glow: 1 });
    };
    const [endM, edgeM] = [runway.lengthM / 2, runway.widthM / 2 + 2];
    const stepM = Math.max(SPACING_M, endM / 30);
    for (const side of [-1, 1]) {
      for (let alongM = -endM; alongM <= endM; alongM += stepM) lamp(alongM, side * edgeM, 0xffe2b0);
      for (let across = -3; across <= 3; across++) lamp(side * endM, (across * edgeM) / 3, 0x50ff90);
      for (let out = 1; out <= 8; out++) lamp(side * (endM + 50 * out), 0, 0xffffff);
    }
  }
};
