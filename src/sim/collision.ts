import { addScaled, distance, distanceSquared, dot, length, roofOf, scale, subtract, unit } from '../math';
import { hurt, kill, noteCollision } from './damage/damage';
import { clearsHull } from './flight/deck';
import { passesThroughBay } from './space/bays';
import { type Entity, isPresent } from './world/entity';
import { extentM, nearestOfKeels, placeOn } from './world/hull';
import { neighboursAmong } from './world/neighbours';
import { isParked, isShip } from './world/ship';
import type { World } from './world/world';

const HARMLESS_MPS = 6;

/** What one tick of overlap costs each party. */
function collisionPoints({ stage }: World, closingMps: number): number {
  const [harmlessMps, pointsPerMps] = stage.rules.gentleCollisions ? [5, 0.6] : [HARMLESS_MPS, 5];
  return pointsPerMps * (closingMps - harmlessMps);
}

/** Hurts both of each pair that overlaps. It credits nobody, and leaves projectiles to their fuzes. */
export function collide(world: World): void {
  if (!world.stage.settings.crashDamage) return;
  const bodies = world.entities.filter(
    (body) => isPresent(body) && !body.sheltered && body.def.category !== 'projectile',
  );
  const near = neighboursAmong(bodies);
  for (const body of bodies) {
    const radiusM = extentM(body.def);
    for (const other of near(body.position, 2 * radiusM)) {
      // The larger of a pair finds it, so that one ship does not widen everyone's search.
      const otherRadiusM = extentM(other.def);
      if (otherRadiusM > radiusM || (otherRadiusM === radiusM && other.index <= body.index)) continue;
      const touchM = radiusM + otherRadiusM;
      if (distanceSquared(body.position, other.position) >= touchM * touchM) continue;
      if (clearsHull(world, body, other) || clearsHull(world, other, body)) continue;
      if (body.ship || other.ship) {
        bump(world, body, other);
        continue;
      }
      noteCollision(world, body, other, unit(subtract(body.position, other.position)));
      noteCollision(world, other, body, unit(subtract(other.position, body.position)));
      const points = collisionPoints(world, distance(body.velocity, other.velocity));
      hurt(world, body, { points, cause: 'collision', by: null });
      hurt(world, other, { points, cause: 'collision', by: null });
    }
  }
}

// When a ship is one of a pair that touches, the two bounce apart instead of grinding through each other.

const BUMP_POINTS_PER_MPS = 0.9;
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

/** Whether it shatters on impact. */
function isRock({ ship }: Entity): boolean {
  return !!ship?.def.impactDamage;
}

function bulkOf({ def }: Entity): number {
  return extentM(def) * def.collisionRadiusM * def.collisionRadiusM;
}

/** `large` reaches at least as far from its centre as `small`. */
function bump(world: World, large: Entity, small: Entity): void {
  const [onLarge, onSmall] = nearestOfKeels(large, small);
  const apart = subtract(onSmall, onLarge);
  const overlapM = large.def.collisionRadiusM + small.def.collisionRadiusM - length(apart);
  if (overlapM <= 0 || isParked(large) || isParked(small) || areMooring(large, small)) return;
  if (isShip(large) && passesThroughBay(world, small, large)) return;

  const outward = length(apart) > 0 ? scale(apart, 1 / length(apart)) : roofOf(large.orientation);
  const closingMps = Math.max(0, dot(subtract(large.velocity, small.velocity), outward));
  const points = BUMP_POINTS_PER_MPS * (closingMps - HARMLESS_MPS);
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
    const impact = isRock(self) ? 0 : (other.ship?.def.impactDamage ?? 0);
    hurt(world, self, { points: impact || points, cause: 'collision', by: null, direction: away });
  }
  if (isRock(small) !== isRock(large)) kill(world, isRock(small) ? small : large, 'collision', null);
}
