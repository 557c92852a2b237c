// How a missile, a rocket or a bomb moves: a point mass that knows nothing of the world's entities.
import {
  add,
  addScaled,
  altitudeOf,
  distance,
  dot,
  EARTH_RADIUS_M,
  G0,
  length,
  type Quaternion,
  roofOf,
  scale,
  subtract,
  TICK_S,
  TICKS_PER_SECOND,
  unit,
  upAt,
  type WorldVector,
} from '../../math';
import type { WeaponDef } from '../../pack';
import type { Moving, Trajectory } from '../world/combat-state';
import type { Rules } from '../world/rules';

export interface Pose extends Moving {
  readonly orientation: Quaternion;
}

/** The planet's GM, m³/s². */
const GRAVITATIONAL_PARAMETER = 3.986004418e14;
/** The share of its airspeed that a coasting store loses each second. */
const DRAG_PER_S = 0.035;
const LIFE_TICKS = 90 * TICKS_PER_SECOND;
/** It bursts this many maximum ranges from its launch point. */
const RANGE_ALLOWANCE = 1.5;
const CCIP_TICKS = 120 * TICKS_PER_SECOND;

function gravityAt(position: WorldVector, rules: Rules, planetM = EARTH_RADIUS_M): WorldVector {
  const radiusM = EARTH_RADIUS_M + altitudeOf(position, planetM);
  const parameter = rules.standardGravity ? G0 * EARTH_RADIUS_M * EARTH_RADIUS_M : GRAVITATIONAL_PARAMETER;
  return scale(upAt(position, planetM), -parameter / (radiusM * radiusM));
}

/** A bomb is pushed down out of the belly. */
export function bombRelease({ position, velocity, orientation }: Pose): Moving {
  const roof = roofOf(orientation);
  return { position: addScaled(position, roof, -4), velocity: addScaled(velocity, roof, -4) };
}

/** The rail adds so little speed that a store leaves along the flight path, not along `direction`. */
export function railRelease({ position, velocity }: Moving, direction: WorldVector): Moving {
  return { position: addScaled(position, direction, 12), velocity: addScaled(velocity, direction, 15) };
}

/** In a vacuum a store leaves straight along `direction`, keeping only that part of its shooter's speed. */
export function tubeRelease({ position, velocity }: Moving, direction: WorldVector): Moving {
  return railRelease(
    { position, velocity: scale(direction, Math.max(0, dot(velocity, direction))) },
    direction,
  );
}

export function startTrajectory(weapon: WeaponDef, { position, velocity }: Moving): Trajectory {
  const { burnTimeS: burnS, maxSpeedMps } = weapon;
  const thrustMps2 = burnS > 0 ? Math.max(0, maxSpeedMps - length(velocity)) / burnS : 0;
  return { weapon, origin: position, thrustMps2, position, velocity, burnS, ageTicks: 0, armed: false };
}

/** One tick. `steering` is an acceleration; it costs no speed. A null `wind` is a vacuum, without gravity. */
export function stepTrajectory(
  path: Trajectory,
  steering: WorldVector,
  wind: WorldVector | null,
  rules: Rules,
): void {
  let acceleration = wind ? add(gravityAt(path.position, rules), steering) : steering;
  if (path.burnS > 0) {
    acceleration = addScaled(acceleration, unit(path.velocity), path.thrustMps2);
    path.burnS -= TICK_S;
  } else if (wind) acceleration = addScaled(acceleration, subtract(path.velocity, wind), -DRAG_PER_S);
  path.velocity = addScaled(path.velocity, acceleration, TICK_S);
  path.position = addScaled(path.position, path.velocity, TICK_S);
  path.ageTicks += 1;
  path.armed ||= distance(path.position, path.origin) >= path.weapon.minRangeM;
}

export function isSpent({ position, origin, weapon, ageTicks }: Trajectory): boolean {
  return ageTicks > LIFE_TICKS || distance(position, origin) > RANGE_ALLOWANCE * weapon.maxRangeM;
}

/** Where and when a bomb dropped now comes down to an altitude; null if it has not within two minutes. */
export function ccip(
  bomber: Pose,
  groundAltitudeM: number,
  wind: WorldVector,
  rules: Rules,
  radiusM = EARTH_RADIUS_M,
): { position: WorldVector; seconds: number } | null {
  let { position, velocity } = bombRelease(bomber);
  const gravity = rules.standardGravity
    ? scale(upAt(position, radiusM), -G0)
    : gravityAt(position, rules, radiusM);
  for (let tick = 1; tick <= CCIP_TICKS; tick++) {
    velocity = addScaled(velocity, addScaled(gravity, subtract(velocity, wind), -DRAG_PER_S), TICK_S);
    position = addScaled(position, velocity, TICK_S);
    if (altitudeOf(position, radiusM) <= groundAltitudeM) return { position, seconds: tick * TICK_S };
  }
  return null;
}
