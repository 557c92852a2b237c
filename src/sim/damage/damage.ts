// All harm comes through `hurt`: first a ship's shields take their share, then the hull, then a subsystem.
import { type BodyVector, clamp, noise, toBody, unit, type WorldVector } from '../../math';
import type { EntityDef, SubsystemName } from '../../pack';
import { failAvionics, restoreAvionics } from '../sensors/sensing';
import { createDamage, type Damage, type Part } from '../world/combat-state';
import type { Entity } from '../world/entity';
import type { DeathCause } from '../world/events';
import { noteCasualty } from '../world/progress';
import { isParked, isShip } from '../world/ship';
import { areHostile } from '../world/sides';
import { emit, gameTick, log, type World } from '../world/world';
import { wreck } from './blast';
import { noteDamageDealt } from './lethality';
import { absorb } from './shields';
import { partsStruck } from './subsystems';

/** Tells apart combat's draws of `noise` for one entity on one tick. `aim` is followed by two for each seat. */
export const STREAM = { subsystem: 100, aim: 101 } as const;

export interface Hit {
  readonly points: number;
  readonly cause: DeathCause;
  /** The id of the entity to credit. */
  readonly by: number | null;
  /** The attacker's faction, for the friendly-fire rule. It outlives the attacker. */
  readonly faction?: number;
  /** The way in which the round or the blast travels. */
  readonly direction?: WorldVector;
  /** Where it lands, or where the blast is centred. */
  readonly at?: WorldVector;
}

const DESTROYED = 4;
const LEAK_KGPS = 2;
const ACCIDENTS: readonly DeathCause[] = ['terrain', 'collision', 'over-g'];

/** Whether the friendly-fire rule discards this hit. Harm to oneself always counts. */
export function spares(world: World, victim: Entity, { by, faction }: Pick<Hit, 'by' | 'faction'>): boolean {
  // The game's stores are of no side, but a spacecraft's belong to their shooter's.
  const side = victim.projectile?.vacuum ? victim.projectile.shooterFaction : victim.faction;
  return !world.stage.settings.friendlyFire && !!faction && faction === side && by !== victim.id;
}

function noteHit(world: World, { damage, faction, def }: Entity, { points, cause, by }: Hit): void {
  const earlier = damage.lastHit?.by === by ? damage.lastHit.points : 0;
  damage.lastHit = { tick: world.tick, cause, by, points: earlier + points };
  const attacker = by === null ? undefined : world.byId.get(by);
  if (attacker && areHostile(world.sides, attacker.faction, faction))
    noteDamageDealt(world, attacker, Math.min(points, def.maxHp));
}

/** The one door for all harm. */
export function hurt(world: World, victim: Entity, hit: Hit): void {
  const { cause, by } = hit;
  if (victim.death || !(hit.points > 0) || spares(world, victim, hit)) return;
  if (victim.ship?.doom || isParked(victim)) return;
  if (!ACCIDENTS.includes(cause)) noteHit(world, victim, hit);
  const points = isShip(victim) ? absorb(world, victim, hit) : hit.points;
  if (points === 0) return;
  emit(world, 'hit', { entity: victim.id, cause, by, damage: points });
  victim.hp = Math.max(0, victim.hp - points);
  if (victim.hp === 0) return wreck(world, victim, cause, by);
  if (isShip(victim)) for (const part of partsStruck(victim, hit)) hurtPart(world, victim, part, points);
  else if (victim.controller && cause !== 'terrain' && cause !== 'over-g') hurtAnyPart(world, victim, hit);
  assess(world, victim);
}

/** `away` is the unit direction from the other. */
export function noteCollision({ tick }: World, self: Entity, other: Entity, away: WorldVector): void {
  self.damage.lastCollision = { tick, other: other.id, away };
}

/** The entity stays in the world, dead, until the end of the tick. A second death is ignored. */
export function kill(world: World, victim: Entity, cause: DeathCause, by: number | null): void {
  if (victim.death) return;
  victim.death = { tick: world.tick, cause, by };
  if (cause === 'departed') world.progress.departed.add(victim.id);
  else {
    victim.hp = 0;
    victim.damage.level = DESTROYED;
  }
  world.deadIndices.push(victim.index);
  noteCasualty(world, victim, cause, by);
  emit(world, 'death', {
    entity: victim.id,
    cause,
    by,
    position: victim.position,
    velocity: victim.velocity,
  });
}

/** Restores hit points and, once they are all back, every subsystem and seat. The dead stay dead. */
export function heal(world: World, self: Entity, points = Infinity): void {
  if (self.death || self.ship?.doom) return;
  self.hp = Math.min(self.def.maxHp, self.hp + points);
  if (self.hp < self.def.maxHp) return assess(world, self);
  self.damage = createDamage(self.def);
  restoreAvionics(world, self);
}

export function isSilenced(damage: Damage, seat: number): boolean {
  return damage.parts.some((part) => part.seat === seat && part.hp === 0);
}

/** How exposed a part is to harm that travels this way, in the victim's body axes. */
export function exposure(name: Part['name'], { x, z }: BodyVector): number {
  const fromBehind = x > 0 ? 2 : 0.6;
  switch (name) {
    case 'engine':
      return fromBehind;
    case 'engine_left':
      return fromBehind * (z < 0 ? 1.5 : 0.6);
    case 'engine_right':
      return fromBehind * (z > 0 ? 1.5 : 0.6);
    case 'avionics':
      return x < 0 ? 2.5 : 0.5;
    case 'fuel':
      return 1 + 0.5 * Math.abs(z);
    default:
      return 1;
  }
}

/** One working part, drawn by weight and exposure, takes the hit in full as well. */
function hurtAnyPart(world: World, victim: Entity, { points, direction }: Hit): void {
  const working = victim.damage.parts.filter((part) => part.hp > 0);
  const travel = direction && toBody(victim.orientation, unit(direction));
  const odds = working.map((part) => part.weight * (travel ? exposure(part.name, travel) : 1));
  const fraction = (noise(world.stage.salt, victim.index, gameTick(world), STREAM.subsystem) + 1) / 2;
  let left = fraction * odds.reduce((sum, each) => sum + each, 0);
  const part = working.find((_, at) => (left -= odds[at]) < 0);
  if (part) hurtPart(world, victim, part, points);
}

function hurtPart(world: World, victim: Entity, part: Part, points: number): void {
  if (part.hp === 0) return;
  part.hp = Math.max(0, part.hp - points);
  if (part.hp === 0) log(world, victim, 'warn', `${describePart(victim.def, part)} is knocked out`);
}

function describePart(def: EntityDef, { name, seat }: Part): string {
  return name === 'seat' ? `the ${def.crew[seat].role} seat` : `subsystem ${name}`;
}

/** Works out the level and every effect from the hit points that are left. */
function assess(world: World, victim: Entity): void {
  const { damage, def } = victim;
  const lost = (name: SubsystemName): boolean =>
    damage.parts.some((part) => part.name === name && part.hp === 0);
  const pilotless = def.crew.some((seat, at) => seat.capabilities.includes('fly') && isSilenced(damage, at));

  damage.level = def.damageLevels.findLastIndex((level) => victim.hp / def.maxHp <= level.hpFraction) + 1;
  const level = damage.level > 0 ? def.damageLevels[damage.level - 1] : null;
  const linkage = (lost('controls') ? 0.4 : 1) * (lost('hydraulics') ? 0.5 : 1);
  damage.thrustFactor = pilotless ? 0 : clamp(level?.thrustFactor ?? 1, 0, 1);
  damage.controlFactor = pilotless ? 0 : clamp(level?.controlFactor ?? 1, 0, 1) * linkage;
  damage.leakKgps = lost('fuel') ? LEAK_KGPS : 0;
  damage.engineOut = lost('engine');
  damage.leftEngineOut = lost('engine_left');
  damage.rightEngineOut = lost('engine_right');
  if (level?.avionicsFailure || lost('avionics')) failAvionics(world, victim);
}
