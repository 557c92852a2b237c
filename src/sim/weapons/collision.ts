import { distance, distanceSquared, subtract, unit } from '../../math';
import { neighboursAmong } from '../sensors/neighbours';
import { bump } from '../space/bump';
import { extentM } from '../space/hull';
import type { World } from '../world';
import { hurt, noteCollision } from './damage';

const HARMLESS_MPS = 6;
const POINTS_PER_MPS = 5;

/** Hurts both of each pair that overlaps. It credits nobody, and leaves projectiles to their fuzes. */
export function collide(world: World): void {
  if (!world.stage.settings.crashDamage) return;
  const bodies = world.entities.filter(
    ({ death, sheltered, def }) => !death && !sheltered && def.category !== 'projectile',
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
      if (body.ship || other.ship) {
        bump(world, body, other);
        continue;
      }
      noteCollision(world, body, other, unit(subtract(body.position, other.position)));
      noteCollision(world, other, body, unit(subtract(other.position, body.position)));
      const points = POINTS_PER_MPS * (distance(body.velocity, other.velocity) - HARMLESS_MPS);
      hurt(world, body, { points, cause: 'collision', by: null });
      hurt(world, other, { points, cause: 'collision', by: null });
    }
  }
}
