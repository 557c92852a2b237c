import {
  addScaled,
  cross,
  distance,
  dot,
  G0,
  length,
  type Quaternion,
  scale,
  subtract,
  tan,
  TICK_S,
  unit,
  upAt,
  type WorldVector,
  ZERO,
} from '../../math';
import type { SeekerDef, SensorDef, WeaponDef } from '../../pack';
import { lobeObstacle, type Obstacle } from '../sensors/lobe';
import { contactOn } from '../sensors/sensing';
import { Sight } from '../sensors/sight';
import { coast, inView, nextTrack } from '../sensors/track';
import type { Moving, Seeker } from '../world/combat-state';
import type { Entity } from '../world/entity';
import type { Track } from '../world/sensor-state';
import { gameTick, living, type World } from '../world/world';
import { isSeduced } from './decoys';

const SEEKER_STRIDE_TICKS = 6;

/** A missile, or one about to be. */
interface Carrier {
  readonly index: number;
  readonly position: WorldVector;
  readonly orientation: Quaternion;
}

export function needsSupport({ type, pitbullM }: SeekerDef): boolean {
  return type === 'semi-active-radar' || (type === 'active-radar' && pitbullM > 0);
}

export function lockedTrack(tick: number): Track {
  return { state: 'locked', firstSeenTick: tick, coastS: 0 };
}

/** A head is of middling skill, owes nothing to the difficulty and cannot be jammed. */
export function headSight(
  world: World,
  { index, position, orientation }: Carrier,
  head: SensorDef,
  target: Entity,
): Sight {
  const observer = {
    index,
    position,
    orientation,
    skill: 0.5,
    radarFraction: 1,
    emitting: head.emitter,
    jammable: false,
  };
  return new Sight(world, observer, target);
}

/** What keeps a head from starting locked. No die is rolled. */
export function gateObstacle(head: SensorDef, sight: Sight): Obstacle | null {
  return lobeObstacle(head, head.search, sight) ?? (sight.masked ? 'masked' : null);
}

/** The test for going active, on every tick, and the check, on every sixth. */
export function updateSeeker(
  world: World,
  missile: Entity,
  weapon: WeaponDef,
  seeker: Seeker,
  shooterId: number,
): void {
  const { def, head } = seeker;
  const target = living(world, seeker.targetId);
  if (
    seeker.supported &&
    def.type === 'active-radar' &&
    distance(seeker.remembered.position, missile.position) <= def.pitbullM
  ) {
    seeker.supported = false;
    const found = target && !gateObstacle(head, headSight(world, missile, head, target));
    seeker.track = found ? lockedTrack(world.tick) : coast(lockedTrack(world.tick), head.lockHoldS, 0);
  }
  if ((gameTick(world) + missile.index) % SEEKER_STRIDE_TICKS !== 0) return;

  const elapsedS = SEEKER_STRIDE_TICKS * TICK_S;
  let seen: Moving | null = null;
  const decoyed = !!target && isSeduced(world, missile, weapon, target);
  if (!target || target.ruined || decoyed) {
    seeker.track = coast(seeker.track, head.lockHoldS, elapsedS);
  } else if (seeker.supported) {
    const shooter = living(world, shooterId);
    const contact = shooter && contactOn(shooter, target.id);
    if (contact?.state === 'locked') seen = contact;
    seeker.track = seen ? lockedTrack(world.tick) : coast(seeker.track, head.lockHoldS, elapsedS);
  } else {
    seeker.track = nextTrack(seeker.track, head, 0, headSight(world, missile, head, target), elapsedS);
    if (inView(seeker.track.state)) seen = target;
  }
  seeker.blindedBy = seen ? null : decoyed ? 'decoy' : seeker.supported ? 'support' : 'sight';
  if (seen) seeker.remembered = { position: seen.position, velocity: seen.velocity };
}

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
