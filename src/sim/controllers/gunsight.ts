import { distance, noseOf, subtract, unit, type WorldVector } from '../../math';
import type { Entity } from '../entity';
import type { Contact } from '../sensors/contact';
import { ballisticLead, missM } from '../weapons/lead';
import { wander } from '../weapons/skill';
import type { World } from '../world';

export interface GunSolution {
  readonly point: WorldVector;
  readonly rangeM: number;
  /** Of the nose against the point. */
  readonly missM: number;
}

/** Where a fixed gun should point. A pilot whom the mission gives a skill errs as a gunner of that skill does. */
export function solveGun(
  world: World,
  self: Entity,
  contact: Contact,
  muzzleMps: number,
): GunSolution | null {
  const point = ballisticLead(self, contact, muzzleMps);
  if (!point) return null;
  const rangeM = distance(contact.position, self.position);
  const pilot = self.armament?.pilot;
  const exact = unit(subtract(point, self.position));
  const aim = pilot?.skill == null ? exact : wander(world, self, pilot.number, pilot.skill, exact);
  return { point, rangeM, missM: missM(noseOf(self.orientation), aim, rangeM) };
}
