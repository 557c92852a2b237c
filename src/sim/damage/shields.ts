import { type BodyVector, scale, TICK_S, toBody, unit } from '../../math';
import type { Ship, Starship } from '../world/ship';
import { emit, type World } from '../world/world';
import type { Hit } from './damage';

/** The share of their unevenness that a second of balancing takes out of the shields. */
const BALANCE_PER_S = 0.5;

/** The quadrant on one side of a ship, counted to the right from 0 at the front. Each reaches from roof to belly. */
function quadrantOn({ x, z }: BodyVector): number {
  if (Math.abs(x) >= Math.abs(z)) return x >= 0 ? 0 : 2;
  return z > 0 ? 1 : 3;
}

/** The points of a hit that get through. Harm that comes from no direction passes the shields by. */
export function absorb(world: World, victim: Starship, { points, direction, by }: Hit): number {
  const { shields } = victim.ship;
  if (shields.length === 0 || !direction) return points;
  const side = toBody(victim.orientation, scale(unit(direction), -1));
  const quadrant = quadrantOn(side);
  const absorbed = Math.min(points, shields[quadrant]);
  if (absorbed === 0) return points;
  shields[quadrant] -= absorbed;
  emit(world, 'shield', { entity: victim.id, by, side, absorbed });
  return points - absorbed;
}

export function recharge({ def, shields }: Ship): void {
  if (!def.shields) return;
  const { points, rechargeS } = def.shields;
  for (let at = 0; at < shields.length; at++)
    shields[at] = Math.min(points, shields[at] + (points * TICK_S) / rechargeS);
}

/** Moves charge from strong quadrants to weak ones, for the time since it last did, up to a second. */
export function balanceShields({ tick }: World, ship: Ship): void {
  const { shields } = ship;
  const share = BALANCE_PER_S * Math.min(1, (tick - ship.balancedTick) * TICK_S);
  const mean = shields.reduce((sum, points) => sum + points, 0) / shields.length;
  shields.forEach((points, at) => (shields[at] = points + share * (mean - points)));
  ship.balancedTick = tick;
}

/** Each quadrant's charge, 0..1; empty without shields. */
export function shieldShares({ def, shields }: Ship): number[] {
  return shields.map((points) => points / def.shields!.points);
}
