import {
  addScaled,
  cross,
  distance,
  dot,
  G0,
  length,
  scale,
  subtract,
  tan,
  unit,
  upAt,
  type WorldVector,
  ZERO,
} from '../../math';
import type { WeaponDef } from '../../pack';
import type { Moving } from './lead';

const NAVIGATION_CONSTANT = 3.5;
const MIN_CLOSING_MPS = 10;

/** A missile's steering acceleration: proportional navigation, with its loft and no allowance for gravity. */
export function steeringCommand(weapon: WeaponDef, missile: Moving, target: Moving): WorldVector {
  const line = subtract(aimPoint(weapon, missile.position, target.position), missile.position);
  const rangeM = length(line);
  if (rangeM < 1 || length(missile.velocity) < 1) return ZERO;

  const relative = subtract(target.velocity, missile.velocity);
  const lineRate = scale(cross(line, relative), 1 / (rangeM * rangeM));
  const closingMps = Math.max(MIN_CLOSING_MPS, -dot(line, relative) / rangeM);
  const command = scale(cross(lineRate, unit(missile.velocity)), NAVIGATION_CONSTANT * closingMps);
  const excess = length(command) / (weapon.maxG * G0);
  return excess > 1 ? scale(command, 1 / excess) : command;
}

function aimPoint({ seeker }: WeaponDef, from: WorldVector, target: WorldVector): WorldVector {
  if (!seeker?.loftBiasRad) return target;
  const rangeM = distance(from, target);
  return rangeM > seeker.loftRangeM
    ? addScaled(target, upAt(from), rangeM * tan(seeker.loftBiasRad))
    : target;
}
