import { addScaled, distance, vector } from '../../../math';
import { ease } from '../easing';
import { type Effect, scatter } from './effect';

const MOTES = 260;
/** They repeat through space in cubes of this size. */
const CELL_M = 420;

/** Specks of dust, fixed in space. With no ground near, they are all that shows the camera's own motion. */
export const motes: Effect = ({ recording, lens }, sketch) => {
  if (!recording.scene.space || lens.focusM > 4 * CELL_M) return;
  const { eye } = lens;
  const wrap = (share: number, eyeM: number) => {
    const cells = share / 2 - eyeM / CELL_M;
    return cells - Math.round(cells);
  };
  for (let mote = 0; mote < MOTES; mote++) {
    const { x, y, z } = scatter(0, mote);
    const at = addScaled(eye, vector(wrap(x, eye.x), wrap(y, eye.y), wrap(z, eye.z)), CELL_M);
    const opacity = 0.7 * ease(CELL_M / 2, CELL_M / 5, distance(at, eye));
    if (opacity > 0) sketch.puff(at, { radiusM: 0.16, leastPx: 1.8, colour: 0xb8c8e8, opacity, glow: 0.6 });
  }
};
