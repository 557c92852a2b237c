import { kill } from '../weapons/damage';
import type { World } from '../world';
import { isInAction, type Ship, type Starship } from './ship';
import { WARP_TICKS } from './warp-drive';

/** Lights the warp drive. False for a ship that has lost its engine, or is not free to go. */
export function warpOut(world: World, { ship, damage }: Starship): boolean {
  if (isInAction(ship) && !ship.berth && !damage.engineOut) ship.warpTick = world.tick;
  return ship.warpTick !== null;
}

/** How far through its run-up a ship is, 0..1. */
export function warpShare({ tick }: World, { warpTick }: Ship): number {
  return warpTick === null ? 0 : (tick - warpTick) / WARP_TICKS;
}

export function continueWarp(world: World, self: Starship): void {
  if (warpShare(world, self.ship) >= 1) kill(world, self, 'departed', null);
}
