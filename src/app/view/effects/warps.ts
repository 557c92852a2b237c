import { addScaled, length, noseOf, TICK_S, TICKS_PER_SECOND, type WorldVector } from '../../../math';
import type { EntityInfo } from '../../../run';
import { WARP_MPS2, WARP_TICKS } from '../../../sim/world/ship';
import { nearestPose, recent } from '../cast';
import { ease } from '../easing';
import type { Moment } from '../moment';
import { drawBand, type Sketch, sweep } from '../sketch/sketch';
import type { Effect } from './effect';
import { ringAbout } from './rings';

const CLOSING_TICKS = 1.2 * TICKS_PER_SECOND;
const VIOLET = 0x7d8cff;
const WHITE = 0xdfe8ff;
const SIDES = 60;
const ARMS = 5;
const ARM_STEPS = 18;

/** From the throat out, past the mouth. */
const WALL_OPACITIES = [0.95, 0.6, 0.3, 0.25, 0.6, 0];

function drawPortal(
  moment: Moment,
  sketch: Sketch,
  info: EntityInfo,
  at: WorldVector,
  axis: WorldVector,
  open: number,
): void {
  const radiusM = open * Math.max(20 + 0.6 * info.ship!.lengthM, 22 * moment.lens.metresPerPixel(at));
  // A funnel, whose throat lies beyond its mouth.
  const ringAt = (share: number) =>
    ringAbout(addScaled(at, axis, 0.6 * radiusM * (1 - share) ** 2), axis, share * radiusM, SIDES);
  const walls = sweep(WALL_OPACITIES.length - 1, (share) => ringAt(1.25 * share));
  for (let i = 1; i < walls.length; i++)
    drawBand(sketch, walls.slice(i - 1), VIOLET, WALL_OPACITIES[i - 1], WALL_OPACITIES[i]);

  // Each arm winds one corner further round on each ring, and fades toward the mouth.
  const rings = sweep(ARM_STEPS, ringAt);
  for (let arm = 0; arm < ARMS; arm++) {
    const turn = (SIDES / ARMS) * arm + Math.floor(moment.frame.tick / 2);
    const spiral = rings.map((ring, i) => ring[(turn + i) % SIDES]);
    const opacityAt = (i: number) => 0.7 * ease(ARM_STEPS, ARM_STEPS / 3, i);
    for (let i = 1; i < spiral.length; i++)
      sketch.line(spiral[i - 1], spiral[i], { colour: WHITE, opacity: opacityAt(i - 1) }, opacityAt(i));
  }
  sketch.puff(at, { radiusM: 1.8 * radiusM, colour: VIOLET, opacity: 0.7, glow: 1 });
  const throat = addScaled(at, axis, 0.6 * radiusM);
  sketch.puff(throat, { radiusM: 0.6 * radiusM, colour: WHITE, opacity: 1, glow: 1 });
}

/** The portal that opens where a ship's run-up will end, and closes behind it. */
export const warps: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  for (const { info, facet, position, orientation, velocity } of frame.entities) {
    const share = info.ship ? (facet('ship')?.warp ?? 0) : 0;
    if (share === 0) continue;
    const [leftS, nose] = [((1 - share) * WARP_TICKS + 1 - (frame.tick % 1)) * TICK_S, noseOf(orientation)];
    const end = addScaled(addScaled(position, velocity, leftS), nose, (WARP_MPS2 * leftS ** 2) / 2);
    drawPortal(moment, sketch, info, end, nose, ease(0, 0.4, share));
    const streak = addScaled(position, nose, -0.5 * share * length(velocity));
    sketch.line(position, streak, { colour: 0xbfd0ff, opacity: share, widthPx: 3 }, 0);
  }
  for (const event of recent(recording, 'death', frame.tick, CLOSING_TICKS)) {
    if (event.cause !== 'departed') continue;
    const info = recording.entities.get(event.entity);
    if (!info?.ship || !recording.facetAt(info.id, 'ship', event.tick - 1)?.warp) continue;
    const pose = nearestPose(recording, info, event.tick);
    const open = ease(CLOSING_TICKS, 0, frame.tick - event.tick);
    if (pose) drawPortal(moment, sketch, info, event.position, noseOf(pose.orientation), open);
  }
};
