import { distance, type Quaternion, TICK_S, type WorldVector } from '../../math';
import type { SeekerDef, SensorDef, WeaponDef } from '../../pack';
import type { Entity } from '../entity';
import { lobeObstacle, type Obstacle } from '../sensors/lobe';
import { contactOn } from '../sensors/sensing';
import { Sight } from '../sensors/sight';
import { coast, inView, nextTrack, type Track } from '../sensors/track';
import { living, type World } from '../world';
import { isSeduced } from './decoys';
import type { Moving } from './lead';

const SEEKER_STRIDE_TICKS = 6;

/** A guided store's hold on the one target that it was given at launch. */
export interface Seeker {
  readonly def: SeekerDef;
  readonly head: SensorDef;
  readonly targetId: number;
  /** True while it rides the shooter's lock and its own head is unused. */
  supported: boolean;
  track: Track;
  /** The target as last seen. It is not advanced between checks. */
  remembered: Moving;
}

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
  if ((world.tick + missile.index) % SEEKER_STRIDE_TICKS !== 0) return;

  const elapsedS = SEEKER_STRIDE_TICKS * TICK_S;
  let seen: Moving | null = null;
  if (!target || isSeduced(world, missile, weapon, target)) {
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
  if (seen) seeker.remembered = { position: seen.position, velocity: seen.velocity };
}
