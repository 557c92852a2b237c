// When a ship is one of a pair that touches, the two bounce apart instead of grinding through each other.
import { addScaled, distance, dot, length, roofOf, scale, subtract } from '../../math';
import type { Entity } from '../entity';
import { hurt, noteCollision } from '../weapons/damage';
import type { World } from '../world';
import { passesThroughBay } from './bays';
import { extentM, nearestOfKeels, placeOn } from './hull';
import { isParked, isShip } from './ship';

const HARMLESS_MPS = 6;
const POINTS_PER_MPS = 0.9;
/** The share of the closing speed with which they part. */
const BOUNCE = 0.4;
/** The most by which an overlap is undone in one tick. */
const EASING_M = 1;
/** Capsules are fatter than the ships in them, so slow craft may overlap while their ports are this near. */
const MOORING = { gapM: 20, speedMps: 12 };

function areMooring(a: Entity, b: Entity): boolean {
  if (!isShip(a) || !isShip(b)) return false;
  if (a.ship.berth?.hostId === b.id || b.ship.berth?.hostId === a.id) return true;
  if (distance(a.velocity, b.velocity) > MOORING.speedMps) return false;
  return a.ship.def.ports.some((own) =>
    b.ship.def.ports.some(
      (other) => distance(placeOn(a, own.position), placeOn(b, other.position)) < MOORING.gapM,
    ),
  );
}

function bulkOf({ def }: Entity): number {
  return extentM(def) * def.collisionRadiusM * def.collisionRadiusM;
}

/** `large` reaches at least as far from its centre as `small`. */
export function bump(world: World, large: Entity, small: Entity): void {
  const [onLarge, onSmall] = nearestOfKeels(large, small);
  const apart = subtract(onSmall, onLarge);
  const overlapM = large.def.collisionRadiusM + small.def.collisionRadiusM - length(apart);
  if (overlapM <= 0 || isParked(large) || isParked(small) || areMooring(large, small)) return;
  if (isShip(large) && passesThroughBay(world, small, large)) return;

  const outward = length(apart) > 0 ? scale(apart, 1 / length(apart)) : roofOf(large.orientation);
  const closingMps = Math.max(0, dot(subtract(large.velocity, small.velocity), outward));
  const points = POINTS_PER_MPS * (closingMps - HARMLESS_MPS);
  for (const [self, other, away] of [
    [small, large, outward],
    [large, small, scale(outward, -1)],
  ] as const) {
    const share = bulkOf(other) / (bulkOf(self) + bulkOf(other) || 1);
    if (self.motion) {
      self.position = addScaled(self.position, away, share * Math.min(overlapM, EASING_M));
      self.velocity = addScaled(self.velocity, away, share * (1 + BOUNCE) * closingMps);
    }
    noteCollision(world, self, other, away);
    hurt(world, self, { points, cause: 'collision', by: null, direction: away });
  }
}
