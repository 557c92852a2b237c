// How large an entity is drawn. Far away it is drawn larger than life, so that its attitude can still be read.
import { addScaled, altitudeOf, upAt, type WorldVector } from '../../math';
import type { EntityInfo, Pose } from '../../run';
import { isAircraft } from '../playback/entities';
import { isCraft } from './cast';
import { ease } from './easing';
import type { Extent, Moment } from './moment';

const AIRCRAFT_PX = 34;
const SURFACE_PX = 18;
const PROJECTILE_PX = 9;

export interface Presence extends Extent {
  readonly position: WorldVector;
  readonly scale: number;
  /** How far its own colours give way to its side's. */
  readonly wash: number;
  readonly radiusPx: number;
}

/** `heightM` is above the ground, or NaN. The extent that is returned is as drawn. */
export function presenceOf(moment: Moment, info: EntityInfo, { position }: Pose, heightM: number): Presence {
  const { sizeM, spanM, tailM, bellyM } = moment.extentOf(info);
  const leastPx = isAircraft(info)
    ? AIRCRAFT_PX
    : info.category === 'projectile'
      ? PROJECTILE_PX
      : SURFACE_PX;
  const truePx = sizeM / moment.lens.metresPerPixel(position);
  // A soft floor: a craft keeps shrinking a little as it draws away, which tells the eye its range.
  const scale = Math.max(1, (leastPx / truePx) * (0.75 + 0.25 * ease(0, 3, truePx)));
  // The simulation rests a craft's centre on the ground, and distant ground is drawn coarsely.
  const standing = isAircraft(info) ? heightM < 100 : isCraft(info);
  const raiseM = standing ? Math.max(0, bellyM * scale + moment.groundM(position) - altitudeOf(position)) : 0;
  return {
    position: raiseM > 0 ? addScaled(position, upAt(position), raiseM) : position,
    scale,
    wash: 0.9 * ease(0.75 * leastPx, 0.25 * leastPx, truePx),
    radiusPx: (truePx * scale) / 2,
    sizeM: sizeM * scale,
    spanM: spanM * scale,
    tailM: tailM * scale,
    bellyM: bellyM * scale,
  };
}
