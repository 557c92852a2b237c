// A bay is a passage through the hull, from a berth to open space, behind a door.
import {
  addScaled,
  approach,
  distance,
  dot,
  subtract,
  TICK_S,
  TICKS_PER_SECOND,
  unit,
  vector,
} from '../../math';
import type { BayDef } from '../../pack';
import { kill } from '../damage/damage';
import type { Entity } from '../world/entity';
import { extentM, nearestOnSegment, placeOn, velocityOn } from '../world/hull';
import { type Berth, type Door, isInAction, isParked, isShip, type Starship } from '../world/ship';
import { areHostile } from '../world/sides';
import { living, type World } from '../world/world';
import { axesAlong, carry, partnerOf } from './docking';

/** How long a door stays open after the last call for it. */
const HOLD_TICKS = 3 * TICKS_PER_SECOND;
/** A craft is taken aboard this near the berth, at no more than this speed. */
const RECOVERY = { gapM: 15, speedMps: 20 };
/** A craft is let go when no other is within this many of its own lengths. */
const SPACING_LENGTHS = 5;

export function moveDoors({ tick }: World, { ship }: Starship): void {
  for (const door of ship.doors)
    door.open = approach(door.open, +(tick < door.heldUntilTick), TICK_S / door.bay.doorS);
}

/** Opens a door, or keeps it open. A carrier does so for all but its enemies. */
export function callDoor(world: World, self: Entity, carrier: Starship, door: Door): boolean {
  if (areHostile(world.sides, self.faction, carrier.faction) || !isInAction(carrier.ship)) return false;
  door.heldUntilTick = world.tick + HOLD_TICKS;
  return true;
}

function isInPassage(self: Entity, carrier: Starship, { path, radiusM }: BayDef): boolean {
  return path.slice(1).some((end, leg) => {
    const near = nearestOnSegment(placeOn(carrier, path[leg]), placeOn(carrier, end), self.position);
    return distance(near, self.position) <= radiusM;
  });
}

/** Whether a craft that overlaps a carrier's hull does so in an open bay, whose door then waits for it. */
export function passesThroughBay(world: World, self: Entity, carrier: Starship): boolean {
  const door = carrier.ship.doors.find(({ bay, open }) => open === 1 && isInPassage(self, carrier, bay));
  if (door) door.heldUntilTick = world.tick + HOLD_TICKS;
  return !!door;
}

/** Parks a craft in a carrier's first bay, facing out, as a mission starts; or says why not. */
export function startParked(world: World, self: Starship, carrier: Starship): string | null {
  const [bay] = carrier.ship.def.bays;
  if (!bay) return `${carrier.name} has no bay`;
  if (self.def.collisionRadiusM > bay.radiusM || self === carrier) return 'it is too big for the bay';
  if (carrier.ship.berth || partnerOf(world, self)) return 'one of the two is already berthed';
  const nose = unit(subtract(bay.path[1], bay.path[0]));
  const upward = Math.abs(nose.y) < 0.9 ? vector<'body'>(0, 1, 0) : vector<'body'>(1, 0, 0);
  const attitude = axesAlong(nose, unit(addScaled(upward, nose, -dot(upward, nose))));
  self.ship.berth = { hostId: carrier.id, ports: null, bay, offset: bay.path[0], attitude };
  return null;
}

/** One tick in a bay. A parked craft shares the end of its carrier. */
export function stayParked(world: World, self: Starship, berth: Berth): void {
  const carrier = world.byId.get(berth.hostId) ?? null;
  if (isShip(carrier) && !carrier.death) return carry(self, carrier, berth);
  kill(world, self, carrier?.death?.cause ?? 'blast', carrier?.death?.by ?? null);
}

/** Lets a parked craft go, if the door is open and the craft before it is well clear. */
export function leaveBay(world: World, self: Starship): boolean {
  const { berth } = self.ship;
  const carrier = berth?.bay ? living(world, berth.hostId) : null;
  if (!carrier?.ship!.doors.some(({ bay, open }) => bay === berth!.bay && open === 1)) return false;
  const spacingM = SPACING_LENGTHS * 2 * extentM(self.def);
  const crowded = world.entities.some(
    (other) =>
      other !== carrier &&
      other.ship &&
      !isParked(other) &&
      distance(other.position, self.position) < spacingM &&
      isInPassage(other, carrier as Starship, berth!.bay!),
  );
  if (!crowded) self.ship.berth = null;
  return !crowded;
}

/** Takes a craft aboard, out of the mission, if it has come gently to a bay's berth. */
export function enterBay(world: World, self: Starship, carrier: Starship): boolean {
  const arrived = carrier.ship.def.bays.some(
    ({ path: [berth] }) =>
      distance(self.position, placeOn(carrier, berth)) <= RECOVERY.gapM &&
      distance(self.velocity, velocityOn(carrier, berth)) <= RECOVERY.speedMps,
  );
  const welcome = self !== carrier && !areHostile(world.sides, self.faction, carrier.faction);
  if (!arrived || !welcome || self.ship.doom) return false;
  kill(world, self, 'departed', null);
  return true;
}
