import { addScaled, clamp, distance, rightWingOf, TICKS_PER_SECOND } from '../../../math';
import type { EntityInfo, Recording } from '../../../run';
import { isAircraft } from '../../state/recording';
import { ease } from '../../ui/colour';
import { isCraft } from '../core/entities';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';
import { ANY_SIDE, type Overlay } from './overlay';

const TRAIL_TICKS = 30 * TICKS_PER_SECOND;

/** Points shared among all the trails of a frame, so that its cost does not grow with the crowd. */
const POINTS = 1600;
const FINEST_TICKS = 10;
const COARSEST_TICKS = 120;

const CLOSE_M = 400;
const CLOSE_TICKS = 2;
/** For each trail: what hovers or creeps is near the camera for all of its length. */
const MOST_CLOSE_POINTS = 60;

/** Beyond this many craft, only the one in focus has a ribbon. */
const MOST_RIBBONS = 12;

export interface TrailStyle {
  readonly colour: number;
  readonly everyTicks: number;
  readonly opacity: number;
  readonly ribbon: boolean;
}

/** Samples lie on fixed ticks, so a trail does not crawl as the playhead moves. */
export function drawTrail(
  moment: Moment,
  sketch: Sketch,
  recording: Recording,
  info: EntityInfo,
  style: TrailStyle,
): void {
  const { frame, lens } = moment;
  const { colour, everyTicks } = style;
  const { spanM, sizeM } = moment.extentOf(info);
  const pointAt = (tick: number) => {
    const pose = style.ribbon ? recording.poseAt(info.id, tick) : null;
    const position = pose?.position ?? recording.positionAt(info.id, tick);
    if (!position) return null;
    const rangeM = distance(position, lens.eye);
    const age = (frame.tick - tick) / TRAIL_TICKS;
    // It fades with age, and next to the camera, which flies right along it.
    const opacity = style.opacity * (1 - age * age) * ease(3 * sizeM, 14 * sizeM, rangeM);
    const halfM = Math.max(spanM / 2, (3 * rangeM) / lens.focalPx);
    const wing = pose && rightWingOf(pose.orientation);
    return {
      position,
      opacity,
      tips: wing ? [addScaled(position, wing, -halfM), addScaled(position, wing, halfM)] : null,
    };
  };

  const last = Math.min(frame.tick, info.death?.tick ?? Infinity, recording.lastTick);
  const first = Math.max(frame.tick - TRAIL_TICKS, info.spawnTick);
  let newer: ReturnType<typeof pointAt> = null;
  /** Near the camera, where a straight piece would be long on the screen, every other tick is drawn. */
  function before(tick: number): number {
    const close = newer && distance(newer.position, lens.eye) < CLOSE_M && closeLeft-- > 0;
    const step = close ? CLOSE_TICKS : everyTicks;
    return (Math.ceil(tick / step) - 1) * step;
  }
  let closeLeft = MOST_CLOSE_POINTS;
  for (let tick = last; tick >= first; tick = before(tick)) {
    const point = pointAt(tick);
    if (!point) continue;
    if (newer)
      sketch.line(
        newer.position,
        point.position,
        { colour, opacity: newer.opacity, widthPx: 1.8 },
        point.opacity,
      );
    if (newer?.tips && point.tips)
      sketch.face(
        [newer.tips[0], newer.tips[1], point.tips[1], point.tips[0]],
        colour,
        0.3 * newer.opacity,
        0.3 * point.opacity,
      );
    newer = point;
  }
}

/** The craft that leave a trail at a tick, the lately dead included. */
export function travellers(recording: Recording, tick: number): EntityInfo[] {
  return [...recording.entities.values()].filter(
    (info) =>
      isCraft(info) &&
      info.category !== 'structure' &&
      info.spawnTick <= tick &&
      (info.death?.tick ?? tick) > tick - TRAIL_TICKS,
  );
}

export function spacingFor(trails: number): number {
  return (
    FINEST_TICKS *
    Math.ceil(clamp((TRAIL_TICKS * trails) / POINTS, FINEST_TICKS, COARSEST_TICKS) / FINEST_TICKS)
  );
}

export const trails: Overlay = {
  id: 'trails',
  name: 'Trails',
  about: 'The last 30 seconds. The ribbon lies along the wings.',
  shownAtFirst: true,
  legend: [{ sample: 'line', colour: ANY_SIDE, text: 'path, in the side’s colour' }],
  draw(moment, sketch) {
    const { recording, frame, focus } = moment;
    const all = travellers(recording, frame.tick);
    for (const info of all) {
      const own = info.id === focus?.info.id;
      drawTrail(moment, sketch, recording, info, {
        colour: moment.colourOf(info.faction),
        everyTicks: own ? FINEST_TICKS : spacingFor(all.length),
        opacity: own ? 1 : 0.85,
        ribbon: isAircraft(info) && (own || all.length <= MOST_RIBBONS),
      });
    }
  },
};
