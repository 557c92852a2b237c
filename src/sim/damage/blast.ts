import { distance, subtract, TICK_S, TICKS_PER_SECOND, type WorldVector } from '../../math';
import { failAvionics } from '../sensors/sensing';
import type { Entity } from '../world/entity';
import type { DeathCause } from '../world/events';
import { gapToHullM, hullsAmong } from '../world/hull';
import type { Neighbours } from '../world/neighbours';
import type { Shockwave, Starship } from '../world/ship';
import { emit, type World } from '../world/world';
import { hurt, kill } from './damage';

export interface Blast {
  readonly position: WorldVector;
  readonly radiusM: number;
  /** Hit points at the centre. */
  readonly damage: number;
  readonly nuclear: boolean;
}

/** Who answers for a blast. */
export interface Blame {
  readonly cause: DeathCause;
  readonly by: number | null;
  readonly faction?: number;
}

/** A nuclear pulse fails avionics out to this many blast radii. */
const PULSE_RADII = 4;

/** Damage falls in a straight line from the centre to the edge. Nothing shields, and a direct hit earns no more. */
export function blastDamage(
  { damage, radiusM }: Pick<Blast, 'damage' | 'radiusM'>,
  distanceM: number,
): number {
  return distanceM < radiusM ? damage * (1 - distanceM / radiusM) : 0;
}

/** A warhead's blast, which finds its victims where they stood at the start of the tick. */
export function explode(world: World, blast: Blast, blame: Blame, targets: Neighbours): void {
  burst(world, blast, blame, targets, 'startPosition');
}

/** A blast from nowhere, between ticks, which credits nobody. */
export function detonate(world: World, blast: Blast): void {
  burst(world, blast, { cause: 'blast', by: null }, hullsAmong(world.entities, 'position'), 'position');
}

function burst(
  world: World,
  blast: Blast,
  blame: Blame,
  near: Neighbours,
  at: 'position' | 'startPosition',
): void {
  const { position, radiusM, nuclear } = blast;
  emit(world, 'blast', { entity: blame.by, position, radiusM });
  const reachM = nuclear ? PULSE_RADII * radiusM : radiusM;
  for (const victim of near(position, reachM)) {
    const distanceM = victim.ship ? gapToHullM(victim, victim[at], position) : distance(victim[at], position);
    if (distanceM > reachM) continue;
    hurt(world, victim, {
      ...blame,
      points: blastDamage(blast, distanceM),
      direction: subtract(victim[at], position),
      at: position,
    });
    if (nuclear && !victim.death) failAvionics(world, victim);
  }
}

// A ship with a shockwave burns for a while before it dies, which gives its neighbours time to run.

/** The end of an entity that has no hit points left: at once, or after it has burnt. */
export function wreck(world: World, victim: Entity, cause: DeathCause, by: number | null): void {
  const { ship, damage } = victim;
  if (!ship?.def.shockwave) return kill(world, victim, cause, by);
  if (ship.doom) return;
  ship.doom = { tick: world.tick + Math.round(ship.def.shockwave.delayS * TICKS_PER_SECOND), cause, by };
  ship.warpTick = null;
  victim.hp = damage.thrustFactor = damage.controlFactor = 0;
}

export function burnOut(world: World, self: Starship): void {
  const { doom, def } = self.ship;
  if (!doom || world.tick < doom.tick) return;
  const { position } = self;
  const { radiusM, speedMps } = def.shockwave!;
  kill(world, self, doom.cause, doom.by);
  world.shockwaves.push({ def: def.shockwave!, position, tick: world.tick, passed: new Set() });
  emit(world, 'shockwave', { entity: self.id, position, radiusM, speedMps });
}

export function frontM({ tick }: World, { def, tick: startTick }: Shockwave): number {
  return (tick - startTick) * TICK_S * def.speedMps;
}

/** A front hurts whatever it reaches, once, friend or foe. */
export function spreadShockwaves(world: World): void {
  if (world.shockwaves.length === 0) return;
  const near = hullsAmong(world.entities, 'position');
  for (const wave of world.shockwaves) {
    const reachM = Math.min(frontM(world, wave), wave.def.radiusM);
    for (const victim of near(wave.position, reachM)) {
      const gapM = gapToHullM(victim, victim.position, wave.position);
      if (gapM > reachM || wave.passed.has(victim.id)) continue;
      wave.passed.add(victim.id);
      const direction = subtract(victim.position, wave.position);
      hurt(world, victim, { points: blastDamage(wave.def, gapM), cause: 'blast', by: null, direction });
    }
  }
  world.shockwaves = world.shockwaves.filter((wave) => frontM(world, wave) < wave.def.radiusM);
}
