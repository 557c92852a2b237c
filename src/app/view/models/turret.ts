import { Matrix4, Quaternion } from 'three';
import type { EntityFacets, EntityInfo } from '../../../run';

/** What a part is to one of its entity's turrets. The housing only turns; the barrels rise too. */
export interface TurretPiece {
  /** The turret's place in `EntityInfo.turrets`. */
  readonly place: number;
  readonly rises: boolean;
}

/** From the names of a node and its ancestors, the nearest first. */
export function turretPieceOf(names: readonly string[]): TurretPiece | null {
  const match = names.map((name) => /^(turret|barrels)_(\d+)(_b)?$/.exec(name)).find(Boolean);
  return match ? { place: Number(match[2]), rises: match[1] === 'barrels' } : null;
}

const [mount, swing, step] = [new Matrix4(), new Matrix4(), new Matrix4()];
const attitude = new Quaternion();

/** How a piece moves from where it is modelled, in body axes. The next call overwrites the result. */
export function swingOf(
  { rises }: TurretPiece,
  { position, orientation }: EntityInfo['turrets'][number],
  { azimuth, elevation }: EntityFacets['turrets'][number],
): Matrix4 {
  mount.makeRotationFromQuaternion(attitude.set(orientation.x, orientation.y, orientation.z, orientation.w));
  mount.setPosition(position.x, position.y, position.z);
  swing.multiplyMatrices(mount, step.makeRotationY(azimuth));
  if (rises) swing.multiply(step.makeRotationZ(elevation));
  return swing.multiply(mount.invert());
}
