import {
  addScaled,
  angleBetween,
  cross,
  distance,
  dot,
  fractionOf,
  G0,
  length,
  mix,
  noise,
  noseOf,
  pointing,
  roofOf,
  subtract,
  tan,
  unit,
  upAt,
  type WorldVector,
} from '../../math';
import { encodeUtf8, type SkillRange } from '../../pack';
import { STREAM } from '../damage/damage';
import type { Moving } from '../world/combat-state';
import type { Entity } from '../world/entity';
import type { Contact } from '../world/sensor-state';
import { difficultyOf } from '../world/settings';
import { gameTick, type World } from '../world/world';

/** A round that gains on its target more slowly than this never arrives. */
const MIN_OVERTAKE_MPS = 10;

/**
 * Where to aim so that a falling round of this speed would meet the target; null if it cannot catch up.
 * The game's gunners aim so, although its rounds arrive at once.
 */
export function ballisticLead(own: Moving, target: Moving, muzzleMps: number): WorldVector | null {
  const up = upAt(own.position);
  let aim = target.position;
  for (let pass = 0; pass < 3; pass++) {
    const rangeM = distance(aim, own.position);
    if (rangeM < 1) break;
    const direction = unit(subtract(aim, own.position));
    const speedMps = length(addScaled(own.velocity, direction, muzzleMps));
    if (speedMps - dot(target.velocity, direction) < MIN_OVERTAKE_MPS) return null;
    const flightS = rangeM / speedMps;
    aim = addScaled(addScaled(target.position, target.velocity, flightS), up, (G0 * flightS * flightS) / 2);
  }
  return aim;
}

/** How far a bore is off the direction of aim, at the target's range. */
export function missM(bore: WorldVector, aim: WorldVector, rangeM: number): number {
  return angleBetween(bore, aim) * rangeM;
}

/** An aimer's error holds for this long before it is drawn again. */
const WANDER_TICKS = 15;

/** The 64-bit FNV-1a hash of a mission's name. */
export function missionSeed(name: string): bigint {
  return encodeUtf8(name).reduce(
    (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );
}

/** One seat's skill. Two seats of a mission differ, and a rerun does not. */
export function rollSkill(
  { min, max }: SkillRange,
  seed: bigint,
  index: number,
  seat: number,
  salt: number,
): number {
  if (max <= min) return min;
  const key = BigInt.asUintN(
    64,
    seed ^ (BigInt(index) * 0x9e3779b97f4a7c15n) ^ (BigInt(seat) * 0xc2b2ae3d27d4eb4fn),
  );
  const [low, high] = [Number(key & 0xffffffffn), Number(key >> 32n)];
  return (
    min +
    (max - min) *
      fractionOf(mix(Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca77) + 0x27d4eb2f + salt))
  );
}

/** A unit direction of aim, spoilt by as much as the difficulty and the seat's want of skill allow. */
export function wander(
  world: World,
  self: Entity,
  seat: number,
  skill: number,
  aim: WorldVector,
): WorldVector {
  const error = difficultyOf(world.stage).aimErrorRad * (1 - skill);
  const period = Math.floor(gameTick(world) / WANDER_TICKS);
  const offset = (axis: number): number =>
    tan(error * noise(world.stage.salt, self.index, period, STREAM.aim + 2 * seat + axis));
  const first = roofOf(pointing(aim));
  return unit(addScaled(addScaled(aim, first, offset(0)), cross(aim, first), offset(1)));
}

export interface GunSolution {
  readonly point: WorldVector;
  readonly rangeM: number;
  /** Of the nose against the point. */
  readonly missM: number;
}

/** Where a fixed gun should point. A pilot whom the mission gives a skill errs as a gunner of that skill does. */
export function solveGun(
  world: World,
  self: Entity,
  contact: Contact,
  muzzleMps: number,
): GunSolution | null {
  const point = ballisticLead(self, contact, muzzleMps);
  if (!point) return null;
  const rangeM = distance(contact.position, self.position);
  const pilot = self.armament?.pilot;
  const exact = unit(subtract(point, self.position));
  const aim = pilot?.skill == null ? exact : wander(world, self, pilot.number, pilot.skill, exact);
  return { point, rangeM, missM: missM(noseOf(self.orientation), aim, rangeM) };
}
