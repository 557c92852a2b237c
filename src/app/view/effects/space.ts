import {
  addScaled,
  distance,
  length,
  noseOf,
  pointing,
  rightWingOf,
  roofOf,
  TICK_S,
  TICKS_PER_SECOND,
  toWorld,
  unit,
  upAt,
  vector,
  type WorldVector,
} from '../../../math';
import type { EntityInfo } from '../../../run';
import { WARP_MPS2, WARP_TICKS } from '../../../sim/world/ship';
import { ease, tint } from '../../ui/colour';
import { nearestPose, presenceOf, recent } from '../core/entities';
import type { Moment } from '../core/moment';
import { drawBand, drawPath, type Sketch, sweep } from '../sketch/sketch';
import { type Effect, scatter } from './effect';

/** A closed circle of points round a unit axis. */
function ringAbout(centre: WorldVector, axis: WorldVector, radiusM: number, sides = 24): WorldVector[] {
  const axes = pointing(axis);
  const [first, second] = [roofOf(axes), rightWingOf(axes)];
  return sweep(sides, (share) => {
    const angle = 2 * Math.PI * share;
    return addScaled(addScaled(centre, first, radiusM * Math.cos(angle)), second, radiusM * Math.sin(angle));
  });
}

const RIPPLE_TICKS = 0.5 * TICKS_PER_SECOND;
const MOST_RIPPLES = 24;
/** Of the bubble, as a share of the model's size. */
const BUBBLE = 0.66;
/** Round a model this large on the screen, a ripple's corners would show. */
const LARGE_PX = 25;

/** A flash on the shield's bubble where a hit lands, and a ripple that spreads from it. It reddens as the shields fail. */
export const shields: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const hits = recent(recording, 'shield', frame.tick, RIPPLE_TICKS);
  for (const { tick, entity, side } of hits.slice(-MOST_RIPPLES)) {
    const victim = frame.entity(entity);
    if (!victim || entity === moment.insideId) continue;
    const age = Math.min(1, (frame.tick - tick) / RIPPLE_TICKS);
    const { position, sizeM, radiusPx } = presenceOf(moment, victim.info, victim, NaN);
    const [axis, radiusM] = [toWorld(victim.orientation, side), BUBBLE * sizeM];
    const sides = radiusPx > LARGE_PX ? 48 : 16;
    const ringAt = (angle: number) =>
      ringAbout(addScaled(position, axis, radiusM * Math.cos(angle)), axis, radiusM * Math.sin(angle), sides);
    const colour = tint(0xff9a6a, 0x66ccff, 2.5 * Math.min(1, ...(victim.facet('ship')?.shields ?? [])));
    const [spread, strength] = [0.45 + 0.85 * Math.sqrt(age), (1 - age) ** 1.5];
    const [centre, middle, rim] = [0, 0.6 * spread, spread].map(ringAt);
    drawBand(sketch, [centre, middle], colour, 0.5 * strength, 0.1 * strength);
    drawBand(sketch, [middle, rim], colour, 0.1 * strength, 0.3 * strength);
    drawPath(sketch, rim, { colour: tint(colour, 0xffffff, 0.4), opacity: 0.8 * strength });
    sketch.puff(centre[0], { radiusM: 0.5 * radiusM, leastPx: 6, colour, opacity: strength ** 2, glow: 1 });
  }
};

const LONGEST_S = 12;

/** The front of a dying ship's blast, as far out as it has really spread. The front is a sphere; a ring stands for it. */
export const shockwaves: Effect = ({ recording, frame }, sketch) => {
  for (const wave of recent(recording, 'shockwave', frame.tick, LONGEST_S * TICKS_PER_SECOND)) {
    const frontM = (wave.speedMps * (frame.tick - wave.tick)) / TICKS_PER_SECOND;
    const share = frontM / wave.radiusM;
    if (share >= 1) continue;
    const { position } = wave;
    const axis = unit(addScaled(upAt(position), scatter(wave.entity, 0), 0.45));
    const [wake, behind, front, ahead] = [0.45, 0.9, 1, 1.03].map((size) =>
      ringAbout(position, axis, size * frontM, 64),
    );
    const [colour, strength] = [tint(0xffe2b0, 0x6aa8ff, 1.6 * share), ease(1, 0.35, share)];
    drawBand(sketch, [wake, behind], colour, 0, 0.2 * strength);
    drawBand(sketch, [behind, front], colour, 0.2 * strength, 0.8 * strength);
    drawBand(sketch, [front, ahead], 0xffffff, 0.7 * strength, 0);
    drawPath(sketch, front, { colour: 0xffffff, opacity: 0.7 * strength });
    sketch.puff(position, { radiusM: 0.5 * wave.radiusM, colour, opacity: ease(0.5, 0, share), glow: 1 });
  }
};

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
