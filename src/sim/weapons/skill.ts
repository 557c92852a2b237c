import { strToU8 } from 'fflate';
import {
  addScaled,
  cross,
  fractionOf,
  mix,
  noise,
  pointing,
  roofOf,
  tan,
  unit,
  type WorldVector,
} from '../../math';
import type { SkillRange } from '../../pack';
import type { Entity } from '../entity';
import { difficultyOf } from '../sensors/difficulty';
import type { World } from '../world';
import { STREAM } from './streams';

/** An aimer's error holds for this long before it is drawn again. */
const WANDER_TICKS = 15;

/** The 64-bit FNV-1a hash of a mission's name. */
export function missionSeed(name: string): bigint {
  return strToU8(name).reduce(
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
  const period = Math.floor(world.tick / WANDER_TICKS);
  const offset = (axis: number): number =>
    tan(error * noise(world.stage.salt, self.index, period, STREAM.aim + 2 * seat + axis));
  const first = roofOf(pointing(aim));
  return unit(addScaled(addScaled(aim, first, offset(0)), cross(aim, first), offset(1)));
}
