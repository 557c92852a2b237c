// What only spacecraft do: `docking`, `bays` and the warp drive. Their flight is in `flight/spacecraft.ts`.
import type { MissionObjectDef } from '../../pack';
import { burnOut, spreadShockwaves } from '../damage/blast';
import { kill } from '../damage/damage';
import { recharge } from '../damage/shields';
import { lineOf } from '../world/annotations';
import type { Entity } from '../world/entity';
import { isInAction, isShip, type Ship, type Starship, WARP_TICKS } from '../world/ship';
import { living, log, type World } from '../world/world';
import { moveDoors, startParked, stayParked } from './bays';
import { carry, ride, startDocked } from './docking';

/** Lights the warp drive. False for a ship that has lost its engine, or is not free to go. */
export function warpOut(world: World, { ship, damage }: Starship): boolean {
  if (isInAction(ship) && !ship.berth && !damage.engineOut) ship.warpTick = world.tick;
  return ship.warpTick !== null;
}

/** How far through its run-up a ship is, 0..1. */
export function warpShare({ tick }: World, { warpTick }: Ship): number {
  return warpTick === null ? 0 : (tick - warpTick) / WARP_TICKS;
}

function continueWarp(world: World, self: Starship): void {
  if (warpShare(world, self.ship) >= 1) kill(world, self, 'departed', null);
}

/** The ships' part of a tick, after all craft have moved. */
export function advanceShips(world: World): void {
  for (const self of world.entities) {
    if (!isShip(self) || self.death) continue;
    recharge(self.ship);
    for (const [port, id] of self.ship.riders) if (!living(world, id)) self.ship.riders.delete(port);
    moveDoors(world, self);
    continueWarp(world, self);
    burnOut(world, self);
  }
  // Riders come second, so that they know whether their hosts have lasted the tick.
  for (const self of world.entities) {
    if (!isShip(self) || self.death || !self.ship.berth) continue;
    const { berth } = self.ship;
    if (berth.ports) ride(world, self, berth, berth.ports);
    else stayParked(world, self, berth);
    self.motion?.gauge(self, world);
  }
  spreadShockwaves(world);
}

function berthAt(world: World, self: Entity, host: Entity | null, kind: 'port' | 'bay'): string | null {
  if (!isShip(self) || !isShip(host)) return 'both need a [ship] table';
  const problem = (kind === 'port' ? startDocked : startParked)(world, self, host);
  if (problem) return problem;
  carry(self, host, self.ship.berth!);
  self.startPosition = self.position;
  return null;
}

/** Puts the objects that start docked or parked in their places, once all have spawned. */
export function berthObjects(world: World, objects: readonly MissionObjectDef[]): void {
  const entityOf = (id: string): Entity | null => living(world, world.progress.objects.get(id) ?? -1);
  for (const { id, berth, source } of objects) {
    const self = berth && entityOf(id);
    const problem = self && berthAt(world, self, entityOf(berth.host), berth.kind);
    if (problem) log(world, self, 'warn', `${id} starts free of ${berth.host}: ${problem}.`, lineOf(source));
  }
}
