import {
  approach,
  atan2,
  clamp,
  fromAxisAngle,
  hypot,
  multiply,
  type Quaternion,
  TICK_S,
  toBody,
  vector,
  type WorldVector,
  wrapAngle,
} from '../../math';
import type { TurretDef } from '../../pack';

/** Radians in a mount's axes. Azimuth is positive to the left. */
export interface Laying {
  azimuth: number;
  elevation: number;
}

export interface Turret extends Laying {
  readonly def: TurretDef;
}

/** The mount's axes in the world: its nose is the turret's rest direction. */
export function mountOf({ def }: Turret, airframe: Quaternion): Quaternion {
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
