import {
  addScaled,
  angleBetween,
  distance,
  dot,
  G0,
  length,
  subtract,
  unit,
  upAt,
  type WorldVector,
} from '../../math';

export interface Moving {
  readonly position: WorldVector;
  readonly velocity: WorldVector;
}

/** A round that gains on its target more slowly than this never arrives. */
const MIN_OVERTAKE_MPS = 10;

/**
 * Where to aim so that a falling round of this speed would meet the target; null if it cannot catch up.
 * The game's gunners aim so, although its rounds arrive at once.
 */
export function ballisticLead(own: Moving, target: Moving, muzzleMps: number): WorldVector | null {
  const up = upAt(own.position);
  let aim = target.position;
  for (let pass = 0; pass < 3; pass++) {
    const rangeM = distance(aim, own.position);
    if (rangeM < 1) break;
    const direction = unit(subtract(aim, own.position));
    const speedMps = length(addScaled(own.velocity, direction, muzzleMps));
    if (speedMps - dot(target.velocity, direction) < MIN_OVERTAKE_MPS) return null;
    const flightS = rangeM / speedMps;
    aim = addScaled(addScaled(target.position, target.velocity, flightS), up, (G0 * flightS * flightS) / 2);
  }
  return aim;
}

/** How far a bore is off the direction of aim, at the target's range. */
export function missM(bore: WorldVector, aim: WorldVector, rangeM: number): number {
  return angleBetween(bore, aim) * rangeM;
}
