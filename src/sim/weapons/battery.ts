// A ship's turrets. Unlike an aircraft's gunners, they fire from their own mounts, and know that rounds arrive at once.
import {
  addScaled,
  angleBetween,
  distance,
  noise,
  noseOf,
  pointing,
  subtract,
  unit,
  type WorldVector,
} from '../../math';
import type { WeaponDef } from '../../pack';
import { lethalityOf } from '../damage/lethality';
import type { Gunner } from '../world/combat-state';
import type { Entity } from '../world/entity';
import { extentM, placeOn } from '../world/hull';
import { isBig, isParked, type Starship } from '../world/ship';
import { areHostile } from '../world/sides';
import { living, type World } from '../world/world';
import { isBomb, isStore } from './armament';
import { scatter, ticksBetweenRounds } from './gun';
import { barrelOf, canBear, layingFor, slew } from './turret';

/** A gunner looks round, and draws a new error of aim, this often. */
const LOOK_TICKS = 20;
/** The error of a gunner with no skill, as a slope. */
const WORST_ERROR = 0.06;
/** It fires when the barrel is this near to where it is told to point, in radians. */
const LAID = 0.02;
const AIM_STREAM = 400;

/** Lower goes first; null is no target. Guns take bombs, then small craft; heavier weapons only big ships. */
function rankOf(world: World, self: Entity, weapon: WeaponDef, other: Entity): number | null {
  const { projectile, ship } = other;
  if (!areHostile(world.sides, self.faction, projectile?.shooterFaction ?? other.faction)) return null;
  if (ship?.doom || isParked(other)) return null;
  const big = !!ship && isBig(ship.def);
  if (isStore(weapon)) return big ? 0 : null;
  if (projectile) return isBomb(projectile.weapon) ? 0 : null;
  return big ? 2 : 1;
}

function choose(world: World, self: Starship, { turret }: Gunner, weapon: WeaponDef, muzzle: WorldVector) {
  let [best, bestCost] = [-1, Infinity];
  for (const contact of self.sensing!.contacts) {
    const rangeM = distance(contact.position, muzzle);
    if (rangeM > weapon.maxRangeM || contact.state === 'coasting' || !contact.reacted) continue;
    const other = living(world, contact.id);
    const rank = other && rankOf(world, self, weapon, other);
    if (rank === null) continue;
    const bias = self.ship.def.lethalityBias;
    const cost =
      (1 + bias) * rank + rangeM / weapon.maxRangeM + (bias && bias * (1 - lethalityOf(world, other!)));
    if (cost >= bestCost) continue;
    if (canBear(turret, layingFor(turret, self.orientation, subtract(contact.position, muzzle))))
      [best, bestCost] = [contact.id, cost];
  }
  return best;
}

/** A store is led, and sent at some part of the hull, so that a broadside lands all along it. */
function aimPoint(weapon: WeaponDef, muzzle: WorldVector, target: Entity, along: number): WorldVector {
  if (!isStore(weapon) || weapon.maxSpeedMps === 0) return target.position;
  const flightS = distance(muzzle, target.position) / weapon.maxSpeedMps + weapon.burnTimeS / 2;
  const part = addScaled(target.position, noseOf(target.orientation), 0.6 * along * extentM(target.def));
  return addScaled(part, target.velocity, flightS);
}

/** Lays one turret for a tick, and says which control its gunner presses, if any. */
export function workBattery(world: World, self: Starship, gunner: Gunner): 'trigger' | 'release' | null {
  const { turret, number, skill } = gunner;
  const { weapon, rounds } = self.armament!.stations[gunner.selected];
  if (!weapon || rounds === 0) return null;
  const { gunnerTargets } = self.ship;
  const clock = world.tick + 3 * number;
  const muzzle = placeOn(self, turret.def.mountPosition);
  if (clock % LOOK_TICKS === 0) gunnerTargets.set(number, choose(world, self, gunner, weapon, muzzle));
  const target = living(world, gunnerTargets.get(number) ?? -1);
  if (!target) return null;

  const draw = (axis: number): number =>
    noise(world.stage.salt, self.index, Math.floor(clock / LOOK_TICKS), AIM_STREAM + 3 * number + axis);
  const line = unit(subtract(aimPoint(weapon, muzzle, target, draw(0)), muzzle));
  const aim = scatter(line, pointing(line), WORST_ERROR * (1 - skill), draw(1), draw(2));
  slew(turret, layingFor(turret, self.orientation, aim));
  if (world.tick < gunner.gunReadyTick) return null;
  if (angleBetween(noseOf(barrelOf(turret, self.orientation)), aim) > LAID) return null;
  if (!isStore(weapon)) return 'trigger';
  if (world.tick < gunner.releaseReadyTick) return null;
  // Each shot is a fresh press, at the weapon's rate of fire.
  gunner.heldTicks = 0;
  gunner.gunReadyTick = world.tick + ticksBetweenRounds(weapon);
  return 'release';
}
