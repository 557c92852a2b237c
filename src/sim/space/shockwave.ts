// A ship with a shockwave burns for a while before it dies, which gives its neighbours time to run.
import { subtract, TICK_S, TICKS_PER_SECOND, type WorldVector } from '../../math';
import type { ShockwaveDef } from '../../pack';
import type { Entity } from '../entity';
import type { DeathCause } from '../events';
import { blastDamage } from '../weapons/blast';
import { hurt, kill } from '../weapons/damage';
import { emit, type World } from '../world';
import { gapToHullM, hullsAmong } from './hull';
import type { Starship } from './ship';

export interface Shockwave {
  readonly def: ShockwaveDef;
  readonly position: WorldVector;
  readonly tick: number;
  /** The ids of those that it has passed. */
  readonly passed: Set<number>;
}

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
