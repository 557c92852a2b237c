import { addScaled, distance, TICK_S, ZERO } from '../../math';
import type { WeaponDef } from '../../pack';
import { windAt } from '../mission/weather';
import type { World } from '../world';
import { isSpent, startTrajectory, stepTrajectory } from './ballistics';
import { blastDamage } from './blast';
import type { LaunchPlan } from './launch';
import type { Moving } from './lead';
import { steeringCommand } from './navigation';
import { SEEKER_STRIDE_TICKS } from './seeker';
import { HIT_RADIUS_M, nearestOnSegment } from './targets';

export interface Forecast {
  /** What sets it off. */
  readonly end: 'fuze' | 'ground' | 'spent';
  readonly flightS: number;
  /** Its closest approach, and whether it was armed by then. */
  readonly missM: number;
  readonly armed: boolean;
  /** What the target takes. */
  readonly damage: number;
}

/** Flies a planned store, without scatter, at a target that holds its velocity and never breaks the lock. */
export function forecast(world: World, weapon: WeaponDef, plan: LaunchPlan, target: Moving): Forecast {
  const path = startTrajectory(weapon, plan);
  const blast = { damage: weapon.damage, radiusM: weapon.blastRadiusM };
  let remembered = plan.seeker?.remembered;
  let closest = { missM: Infinity, armed: false };

  for (;;) {
    // As in flight, the fuze finds the target where it was a tick ago, and the seeker where it is.
    const before = addScaled(target.position, target.velocity, (path.ageTicks - 1) * TICK_S);
    if (remembered && path.ageTicks % SEEKER_STRIDE_TICKS === 0)
      remembered = { position: addScaled(before, target.velocity, TICK_S), velocity: target.velocity };
    const from = path.position;
    stepTrajectory(
      path,
      remembered ? steeringCommand(weapon, path, remembered) : ZERO,
      windAt(world.weather, from),
    );

    const passM = distance(nearestOnSegment(from, path.position, before), before);
    if (passM < closest.missM) closest = { missM: passM, armed: path.armed };
    const flightS = path.ageTicks * TICK_S;
    if (path.armed && passM <= HIT_RADIUS_M)
      return { end: 'fuze', flightS, ...closest, damage: blastDamage(blast, passM) };
    const end =
      world.stage.terrain.heightAbove(path.position) <= 0 ? 'ground' : isSpent(path) ? 'spent' : null;
    if (end) return { end, flightS, ...closest, damage: blastDamage(blast, distance(path.position, before)) };
  }
}
