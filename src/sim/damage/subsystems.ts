// On a ship, a hit harms the parts that it lands near, so they can be aimed at.
import { addScaled, distance, unit, type WorldVector } from '../../math';
import type { Part } from '../world/combat-state';
import { nearestOnSegment, placeOn } from '../world/hull';
import type { Starship } from '../world/ship';
import type { Hit } from './damage';

export interface Site {
  /** A subsystem's name, or `turret:` and a turret's id. */
  readonly name: string;
  readonly part: Part;
  readonly fullHp: number;
  readonly position: WorldVector;
}

/** A part's size, and how deep a hit goes, as shares of the hull's radius. */
const PART_SHARE = 0.35;
const DEPTH_SHARE = 1.2;

/** The subsystems that have a site, and the turrets whose seats have hit points. */
export function sitesOf(self: Starship): Site[] {
  const { crew, turrets, subsystems } = self.def;
  return self.damage.parts.flatMap((part): Site[] => {
    if (part.name !== 'seat') {
      const site = self.ship.def.sites[part.name];
      const fullHp = subsystems.find(({ name }) => name === part.name)!.hp;
      return site ? [{ name: part.name, part, fullHp, position: placeOn(self, site) }] : [];
    }
    const { turret: id, damageHp: fullHp } = crew[part.seat];
    const turret = turrets.find((each) => each.id === id);
    return turret
      ? [{ name: `turret:${id}`, part, fullHp, position: placeOn(self, turret.mountPosition) }]
      : [];
  });
}

export function partsStruck(self: Starship, { at, direction }: Hit): Part[] {
  if (!at || !direction) return [];
  const radiusM = self.def.collisionRadiusM;
  const end = addScaled(at, unit(direction), DEPTH_SHARE * radiusM);
  return sitesOf(self)
    .filter(({ position }) => distance(position, nearestOnSegment(at, end, position)) <= PART_SHARE * radiusM)
    .map(({ part }) => part);
}
