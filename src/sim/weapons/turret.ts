import {
  approach,
  atan2,
  clamp,
  fromAxisAngle,
  hypot,
  multiply,
  noseOf,
  type Quaternion,
  subtract,
  TICK_S,
  toBody,
  unit,
  vector,
  type WorldVector,
  wrapAngle,
} from '../../math';
import type { TurretDef } from '../../pack';
import type { Gunner, Laying, Turret } from '../world/combat-state';
import type { Entity } from '../world/entity';
import { difficultyOf } from '../world/settings';
import type { World } from '../world/world';
import { ballisticLead, missM, wander } from './aiming';
import { candidates, cheapest, type Cone, designate, isWithin } from './designation';

/** The mount's axes in the world: its nose is the turret's rest direction. */
function mountOf({ def }: Turret, airframe: Quaternion): Quaternion {
  return multiply(airframe, def.mountOrientation);
}

/** The barrel's axes in the world: its nose is the bore. */
export function barrelOf(turret: Turret, airframe: Quaternion): Quaternion {
  const traversed = multiply(mountOf(turret, airframe), fromAxisAngle(vector(0, 1, 0), turret.azimuth));
  return multiply(traversed, fromAxisAngle(vector(0, 0, 1), turret.elevation));
}

export function layingFor(turret: Turret, airframe: Quaternion, direction: WorldVector): Laying {
  const { x, y, z } = toBody(mountOf(turret, airframe), direction);
  return { azimuth: atan2(-z, x), elevation: atan2(y, hypot(x, z)) };
}

function isRing({ azMinRad, azMaxRad }: TurretDef): boolean {
  return azMaxRad - azMinRad >= 2 * Math.PI - 1e-6;
}

export function canBear({ def }: Turret, { azimuth, elevation }: Laying): boolean {
  const traverses = isRing(def) || (azimuth >= def.azMinRad && azimuth <= def.azMaxRad);
  return traverses && elevation >= def.elMinRad && elevation <= def.elMaxRad;
}

/** One tick's movement toward a laying. It may cross its rear only if it can turn all the way round. */
export function slew(turret: Turret, wanted: Laying): void {
  const { def, azimuth } = turret;
  const step = def.slewRadS * TICK_S;
  turret.azimuth = isRing(def)
    ? wrapAngle(approach(azimuth, azimuth + wrapAngle(wanted.azimuth - azimuth), step))
    : approach(azimuth, clamp(wanted.azimuth, def.azMinRad, def.azMaxRad), step);
  turret.elevation = approach(turret.elevation, clamp(wanted.elevation, def.elMinRad, def.elMaxRad), step);
}

/** About the turret's rest direction. */
const WATCH: Cone = { rangeM: 1500, halfAngle: 2.2 };
const MUZZLE_MPS = 1000;
const LETHAL_RADIUS_M = 12;
/** With no difficulty set, pilots react at once, but gunners do not. */
const UNSET_REACTION_S = 1;

/**
 * Lays the turret on a hostile that the aircraft's own sensors hold, and says whether to fire.
 * A gunner knows nothing else, so one on a blind aircraft sits still.
 */
export function workTurret(world: World, self: Entity, gunner: Gunner): boolean {
  const { turret, skill } = gunner;
  const rest = noseOf(mountOf(turret, self.orientation));
  const watched = candidates(world, self, rest).filter((candidate) => isWithin(WATCH, candidate));
  const target = world.stage.rules.gunnerPrefersLocks
    ? designate(watched, WATCH)
    : cheapest(watched, ({ rangeM }) => rangeM);
  if (!target) {
    gunner.engagedTicks = 0;
    return false;
  }

  const lead = ballisticLead(self, target.contact, MUZZLE_MPS) ?? target.contact.position;
  const aim = wander(world, self, gunner.number, skill, unit(subtract(lead, self.position)));
  const laying = layingFor(turret, self.orientation, aim);
  slew(turret, laying);

  const { stage } = world;
  const reactionS =
    stage.settings.difficulty === 'none' ? UNSET_REACTION_S : difficultyOf(stage).reactionTimeS;
  const reacted = gunner.engagedTicks++ * TICK_S >= reactionS * (1 - skill);
  return (
    reacted &&
    canBear(turret, laying) &&
    target.rangeM > 1 &&
    missM(noseOf(barrelOf(turret, self.orientation)), aim, target.rangeM) <= LETHAL_RADIUS_M
  );
}
