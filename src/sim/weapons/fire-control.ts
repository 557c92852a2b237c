import { noseOf, type Quaternion, TICK_S, type WorldVector } from '../../math';
import { durationText } from '../sensors/wording';
import type { Armament, Seat, Station } from '../world/combat-state';
import type { Controls } from '../world/controller';
import type { Entity } from '../world/entity';
import { placeOn } from '../world/hull';
import type { World } from '../world/world';
import { isStore, refuse, type Waste, weigh } from './armament';
import { fireRound, ticksBetweenRounds } from './gun';
import type { Aim } from './launch';
import { launch, type Volley } from './projectile';
import { barrelOf } from './turret';

export type FireRequest = Pick<
  Controls,
  'trigger' | 'release' | 'weaponStation' | 'weaponsHold' | 'launcher'
>;

/** The release timer, after a missile or a bomb and after a rocket. */
const STORE_TICKS = 30;
const ROCKET_TICKS = 6;

export const EMPTY_GUN: Waste = { mistake: 'empty', reason: 'the gun is empty', control: 'trigger' };
const NO_GUN: Waste = {
  mistake: 'unfit',
  reason: '`trigger` does nothing: the pilot has no gun',
  control: 'trigger',
};
const STILL_HELD: Waste = {
  mistake: 'held',
  reason: 'holding `release` is one shot: set it to false before the next',
};

/** The axes that a station fires along. */
export function axesOf({ orientation }: Entity, { turret }: Station): Quaternion {
  return turret ? barrelOf(turret, orientation) : orientation;
}

/** An aircraft's shots all leave from its centre, as in the game. A ship's turrets fire from their mounts. */
export function muzzleOf(self: Entity, { turret }: Station): WorldVector {
  return self.ship && turret ? placeOn(self, turret.def.mountPosition) : self.position;
}

export function aimOf(self: Entity, station: Station, launcher: Controls['launcher']): Aim {
  const line = launcher ?? { direction: noseOf(axesOf(self, station)), targetId: null };
  return { ...line, from: muzzleOf(self, station) };
}

/** Why no shot of any kind would leave. */
export function standingRefusal(world: World, request: FireRequest): Waste | null {
  if (!request.weaponsHold && !world.progress.outcome) return null;
  const why = request.weaponsHold ? 'weapons hold is in force' : 'the mission is over';
  return { mistake: 'forbidden', reason: `a shot was refused: ${why}` };
}

/** Why this seat could not release from this station, however long it waited. */
export function stationRefusal({ stations }: Armament, seat: Seat, number: number): Waste | null {
  const unfit = (reason: string): Waste => ({ mistake: 'unfit', reason });
  if (stations.length === 0) return unfit('there are no stations to release from');
  const { weapon, rounds } = stations[number];
  if (!seat.stations.includes(number)) return unfit(`station ${number} belongs to another seat`);
  if (weapon?.type === 'gun')
    return unfit(`station ${number} is a gun, which fires on \`trigger\`, not \`release\``);
  if (weapon && !isStore(weapon))
    return unfit(`station ${number} holds ${weapon.name}, which cannot be fired`);
  return rounds === 0 ? { mistake: 'empty', reason: `station ${number} is empty` } : null;
}

/** Why a press would be too soon. */
export function timerRefusal(world: World, seat: Seat): Waste | null {
  if (world.tick >= seat.releaseReadyTick) return null;
  return {
    mistake: 'too-soon',
    reason: `a press of \`release\` is lost while the release timer runs: ${durationText(STORE_TICKS * TICK_S)} after a missile or a bomb`,
  };
}

/** One seat's tick. As in the game, a hopeless shot is fired like any other. */
export function controlFire(
  world: World,
  self: Entity,
  armament: Armament,
  seat: Seat,
  request: FireRequest,
  volley: Volley,
): void {
  seat.heldTicks = request.release ? seat.heldTicks + 1 : 0;
  seat.pressSpent &&= request.release;
  if (request.weaponStation !== null)
    seat.selected = Math.max(0, Math.min(request.weaponStation, armament.stations.length - 1));
  if (!request.trigger && !request.release) return;

  const refusal = standingRefusal(world, request);
  // After the outcome a script cannot know that it should stop, so that refusal is no news.
  if (refusal) return request.weaponsHold ? refuse(world, self, armament, refusal) : undefined;
  if (request.trigger && world.tick >= seat.gunReadyTick) pullTrigger(world, self, armament, seat, volley);
  if (request.release) pressRelease(world, self, armament, seat, request, volley);
}

/** The seat's first gun with rounds fires, whichever station is selected. Linked, all fire, at the slowest's rate. */
function pullTrigger(world: World, self: Entity, armament: Armament, seat: Seat, volley: Volley): void {
  const guns = seat.stations
    .map((number) => armament.stations[number])
    .filter(({ weapon }) => weapon?.type === 'gun');
  const loaded = guns.filter(({ rounds }) => rounds > 0);
  if (loaded.length === 0) {
    if (seat === armament.pilot) refuse(world, self, armament, guns.length > 0 ? EMPTY_GUN : NO_GUN);
    return;
  }
  for (const gun of armament.linked && seat === armament.pilot ? loaded : [loaded[0]]) {
    gun.rounds -= 1;
    armament.shots += 1;
    seat.gunReadyTick = Math.max(seat.gunReadyTick, world.tick + ticksBetweenRounds(gun.weapon!));
    fireRound(
      world,
      self,
      armament.stations.indexOf(gun),
      muzzleOf(self, gun),
      axesOf(self, gun),
      volley.targets,
    );
  }
}

function pressRelease(
  world: World,
  self: Entity,
  armament: Armament,
  seat: Seat,
  request: FireRequest,
  volley: Volley,
): void {
  const station: Station | undefined = armament.stations[seat.selected];
  const ripples = station?.weapon?.type === 'rocket';
  const isEdge = seat.heldTicks === 1;
  const unfit = stationRefusal(armament, seat, seat.selected);
  if (!isEdge && !ripples) {
    // By now the timer has run out, so a pilot who is still pressing expects another shot.
    if (seat.heldTicks > STORE_TICKS && (seat.pressSpent || !unfit))
      refuse(world, self, armament, STILL_HELD);
    return;
  }
  if (unfit) return refuse(world, self, armament, unfit);
  const tooSoon = timerRefusal(world, seat);
  if (tooSoon) return ripples ? undefined : refuse(world, self, armament, tooSoon);

  station.rounds -= 1;
  armament.shots += 1;
  weigh(armament);
  seat.pressSpent = true;
  seat.releaseReadyTick = world.tick + (ripples ? ROCKET_TICKS : STORE_TICKS);
  launch(world, self, station.weapon!, aimOf(self, station, request.launcher), axesOf(self, station), volley);
}
