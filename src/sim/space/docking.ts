// The craft that latches rides on its host, which flies on as if alone.
import {
  acos,
  between,
  blend,
  type BodyVector,
  conjugate,
  cross,
  degrees,
  distance,
  fromAxes,
  multiply,
  type Quaternion,
  radians,
  rotate,
  scale,
  subtract,
  TICK_S,
  toBody,
  type WorldVector,
} from '../../math';
import type { PortDef } from '../../pack';
import { heal } from '../damage/damage';
import { rearm, weigh } from '../weapons/armament';
import { placeOn, spinOf, velocityOn } from '../world/hull';
import { type Berth, isInAction, isShip, type Starship } from '../world/ship';
import { areHostile } from '../world/sides';
import { emit, living, type World } from '../world/world';

/** How well two ports must meet for the latch to catch. */
const CAPTURE = { gapM: 1.5, angle: radians(6), speedMps: 2.5 };
/** The share of what is left of the gap that the latch draws in each tick. */
const DRAW_SHARE = 0.05;
const LOADING_TICKS = 30;

type Ports = NonNullable<Berth['ports']>;
type Pose = Pick<Berth, 'offset' | 'attitude'>;

/** The orientation, within its parent frame, that has this nose and this roof. */
export function axesAlong(nose: BodyVector, roof: BodyVector): Quaternion {
  return fromAxes(...([nose, roof, cross(nose, roof)] as unknown as [WorldVector, WorldVector, WorldVector]));
}

/** Where a craft sits, in its host's body axes, when two ports are mated. */
export function matedPose({ own, host }: Ports): Pose {
  const attitude = multiply(
    axesAlong(host.across, scale(host.normal, -1)),
    conjugate(axesAlong(own.across, own.normal)),
  );
  return { attitude, offset: subtract(host.position, rotate(attitude, own.position)) };
}

function poseOn(self: Starship, host: Starship): Pose {
  return {
    offset: toBody(host.orientation, subtract(self.position, host.position)),
    attitude: multiply(conjugate(host.orientation), self.orientation),
  };
}

/** The ship on the other side of a port, whichever of the two latched. */
export function partnerAt(world: World, { ship }: Starship, port: PortDef): Starship | null {
  const id = ship.berth?.ports?.own === port ? ship.berth.hostId : ship.riders.get(port.id);
  const partner = id === undefined ? null : living(world, id);
  return isShip(partner) ? partner : null;
}

/** The first ship that it is docked with. */
export function partnerOf(world: World, self: Starship): Starship | null {
  for (const port of self.ship.def.ports) {
    const partner = partnerAt(world, self, port);
    if (partner) return partner;
  }
  return null;
}

/** Why two ships cannot dock, wherever they are. No rider has riders of its own. */
function refusal(world: World, self: Starship, host: Starship): string | null {
  if (self === host) return 'it cannot dock with itself';
  for (const { name, ship } of [self, host]) {
    if (ship.def.ports.length === 0) return `${name} has no port`;
    if (!isInAction(ship)) return `${name} is out of action`;
  }
  if (partnerOf(world, self)) return `${self.name} is already docked`;
  return host.ship.berth ? `${host.name} is riding on another ship` : null;
}

/** The host's free port that is nearest, or that has this id, with the craft's own first port. */
function portsFor(world: World, self: Starship, host: Starship, id?: string): Ports | string {
  const gapM = (port: PortDef): number => distance(self.position, placeOn(host, port.position));
  const [free] = host.ship.def.ports
    .filter((port) => (id === undefined || port.id === id) && !partnerAt(world, host, port))
    .sort((a, b) => gapM(a) - gapM(b));
  if (free) return { own: self.ship.def.ports[0], host: free };
  return `${host.name} has no free port${id === undefined ? '' : ` "${id}"`}`;
}

function fasten(self: Starship, host: Starship, ports: Ports, pose: Pose): void {
  self.ship.berth = { hostId: host.id, ports, bay: null, ...pose };
  host.ship.riders.set(ports.host.id, self.id);
}

/** Latches if the ports meet within `CAPTURE`, or else says why not. */
export function latch(world: World, self: Starship, host: Starship, portId?: string): string | null {
  const ports = refusal(world, self, host) ?? portsFor(world, self, host, portId);
  if (typeof ports === 'string') return ports;
  const pose = poseOn(self, host);
  const gapM = distance(placeOn(self, ports.own.position), placeOn(host, ports.host.position));
  const { w } = multiply(conjugate(pose.attitude), matedPose(ports).attitude);
  const angle = 2 * acos(Math.min(1, Math.abs(w)));
  const speedMps = distance(velocityOn(self, ports.own.position), velocityOn(host, ports.host.position));
  if (gapM > CAPTURE.gapM) return `the ports are ${gapM.toFixed(1)} m apart`;
  if (angle > CAPTURE.angle) return `the ports are ${degrees(angle).toFixed(1)}° out of line`;
  if (speedMps > CAPTURE.speedMps) return `the ports meet at ${speedMps.toFixed(1)} m/s`;
  fasten(self, host, ports, pose);
  emit(world, 'dock', { entity: self.id, host: host.id, gapM, angleDeg: degrees(angle), speedMps });
  return null;
}

/** Puts a craft on a port from wherever it is, as a mission starts, or says why not. */
export function startDocked(world: World, self: Starship, host: Starship): string | null {
  const ports = refusal(world, self, host) ?? portsFor(world, self, host);
  if (typeof ports === 'string') return ports;
  fasten(self, host, ports, matedPose(ports));
  return null;
}

function release(world: World, rider: Starship): void {
  const { hostId, ports } = rider.ship.berth!;
  world.byId.get(hostId)?.ship!.riders.delete(ports!.host.id);
  rider.ship.berth = null;
  emit(world, 'undock', { entity: rider.id, host: hostId });
}

/** Frees every port of a ship, whichever side latched it. False if none was in use. */
export function unlatch(world: World, self: Starship): boolean {
  const partners = self.ship.def.ports.flatMap((port) => partnerAt(world, self, port) ?? []);
  for (const partner of partners) release(world, self.ship.berth?.hostId === partner.id ? self : partner);
  return partners.length > 0;
}

/** Sets a craft where its berth is now. */
export function carry(self: Starship, host: Starship, { offset, attitude }: Berth): void {
  self.position = placeOn(host, offset);
  self.velocity = velocityOn(host, offset);
  self.orientation = multiply(host.orientation, attitude);
  if (self.motion) self.motion.rates = toBody(self.orientation, spinOf(host));
}

/** One tick on a port. The latch lets go when either ship is lost or the host warps out. */
export function ride(world: World, self: Starship, berth: Berth, ports: Ports): void {
  const host = living(world, berth.hostId);
  if (!isShip(host) || !isInAction(host.ship) || !isInAction(self.ship)) return release(world, self);
  const mated = matedPose(ports);
  berth.offset = between(berth.offset, mated.offset, DRAW_SHARE);
  berth.attitude = blend(berth.attitude, mated.attitude, DRAW_SHARE);
  carry(self, host, berth);
  if (world.tick % LOADING_TICKS !== 0 || areHostile(world.sides, self.faction, host.faction)) return;
  supply(world, self, host);
  supply(world, host, self);
}

function supply(world: World, { ship }: Starship, receiver: Starship): void {
  if (!ship.def.supplies) return;
  const { repairPointsPerS, rearmS } = ship.def.supplies;
  const seconds = LOADING_TICKS * TICK_S;
  if (receiver.hp < receiver.def.maxHp) heal(world, receiver, repairPointsPerS * seconds);
  const { armament } = receiver;
  if (!armament) return;
  const [turn, share] = [world.tick / LOADING_TICKS, seconds / rearmS];
  let full = true;
  for (const station of armament.stations) {
    const most = station.weapon?.rounds ?? 0;
    // Whole rounds, at the rate that fills an empty station in `rearmS`.
    const loaded = Math.floor((turn + 1) * share * most) - Math.floor(turn * share * most);
    station.rounds = Math.min(most, station.rounds + loaded);
    full &&= station.rounds === most;
  }
  if (full) rearm(receiver);
  else weigh(armament);
}
