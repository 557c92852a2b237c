import { addScaled, altitudeOf, atAltitude, type WorldVector } from '../../math';
import type { EntityFrame } from '../../run';
import { presenceOf } from './core/entities';
import type { ScreenPoint } from './core/lens';
import type { Moment } from './core/moment';
import { sightRangeM } from './scenery/quadtree';

/** How far off a finger may be. */
const SLACK_PX = 12;

/** The entity drawn at a pixel, or nearest to it. */
export function entityAt(moment: Moment, { x, y }: ScreenPoint): EntityFrame | null {
  let found: EntityFrame | null = null;
  let least = Infinity;
  for (const entity of moment.frame.entities) {
    if (entity.info.id === moment.insideId) continue;
    const { position, radiusPx } = presenceOf(moment, entity.info, entity, entity.value('height'));
    const at = moment.lens.project(position);
    const apartPx = at ? Math.hypot(at.x - x, at.y - y) : Infinity;
    if (apartPx < least && apartPx < radiusPx + SLACK_PX) [found, least] = [entity, apartPx];
  }
  return found;
}

/** Where the ray through a pixel meets the drawn ground or, if one is given, an altitude. Null in the sky. */
export function groundAt(
  { lens, groundM }: Pick<Moment, 'lens' | 'groundM'>,
  pixel: ScreenPoint,
  altitudeM?: number,
): WorldVector | null {
  const ray = lens.ray(pixel);
  const pointAt = (rangeM: number) => addScaled(lens.eye, ray, rangeM);
  const surfaceM = (point: WorldVector) => altitudeM ?? groundM(point);
  const side = Math.sign(altitudeOf(lens.eye) - surfaceM(lens.eye));
  const clearanceM = (rangeM: number) => side * (altitudeOf(pointAt(rangeM)) - surfaceM(pointAt(rangeM)));

  const sightM = sightRangeM(lens.eye);
  let [clear, beyond] = [0, 0];
  for (let leftM = clearanceM(0); leftM > 0; leftM = clearanceM(beyond)) {
    if (beyond > sightM) return null;
    clear = beyond;
    beyond += Math.max(leftM / 2, beyond / 200, 1);
  }
  while (beyond - clear > 0.01) {
    const middle = (clear + beyond) / 2;
    if (clearanceM(middle) > 0) clear = middle;
    else beyond = middle;
  }
  return atAltitude(pointAt(beyond), surfaceM(pointAt(beyond)));
}
