import type { MissionObjectDef } from '../../pack';
import { lineOf } from '../annotations';
import type { Entity } from '../entity';
import { living, log, type World } from '../world';
import { moveDoors, startParked, stayParked } from './bays';
import { carry, ride, startDocked } from './docking';
import { recharge } from './shields';
import { isShip } from './ship';
import { burnOut, spreadShockwaves } from './shockwave';
import { continueWarp } from './warp';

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
