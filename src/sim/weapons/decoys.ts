import { addScaled, distanceSquared, mix, passes, scale, TICK_S } from '../../math';
import type { SeekerType, WeaponDef } from '../../pack';
import type { Armament, Decoy } from '../world/combat-state';
import type { Entity } from '../world/entity';
import { emit, gameTick, type World } from '../world/world';
import { refuse } from './armament';

const LIFE_TICKS = 240;
/** A decoy covers whatever is this near it, whoever dropped it. */
const COVER_M = 300;
const DRAG_PER_S = 0.6;
const SINK_MPS2 = 4;

const DECOY_FOR: Partial<Record<SeekerType, Decoy['type']>> = {
  ir: 'flare',
  'semi-active-radar': 'chaff',
  'active-radar': 'chaff',
};

/** A press releases one decoy of each kind that is still in stock. */
export function dispense(world: World, self: Entity, armament: Armament): void {
  const pressed = self.controls.countermeasures && !armament.dispensing;
  armament.dispensing = self.controls.countermeasures;
  if (!pressed) return;
  if (armament.chaff + armament.flares === 0)
    refuse(world, self, armament, {
      mistake: 'no-decoys',
      reason: 'there is no chaff or flare to drop',
      control: 'countermeasures',
    });
  for (const [type, stock] of [
    ['chaff', 'chaff'],
    ['flare', 'flares'],
  ] as const) {
    if (armament[stock] === 0) continue;
    armament[stock] -= 1;
    world.decoys.push({ type, position: self.position, velocity: self.velocity, ageTicks: 0 });
    emit(world, 'decoy', { entity: self.id, type });
  }
}

export function driftDecoys(world: World): void {
  if (world.decoys.length === 0) return;
  for (const decoy of world.decoys) {
    decoy.position = addScaled(decoy.position, decoy.velocity, TICK_S);
    decoy.ageTicks += 1;
    if (world.stage.mission.space) continue;
    // The game sinks them along world Y, which is down only at the pole.
    const { x, y, z } = scale(decoy.velocity, 1 - DRAG_PER_S * TICK_S);
    decoy.velocity = { x, y: y - SINK_MPS2 * TICK_S, z };
  }
  world.decoys = world.decoys.filter((decoy) => decoy.ageTicks < LIFE_TICKS);
}

/** Whether decoys blind this missile on this tick's seeker check. More of them add nothing. */
export function isSeduced(world: World, missile: Entity, weapon: WeaponDef, target: Entity): boolean {
  const type = weapon.seeker && DECOY_FOR[weapon.seeker.type];
  if (!type) return false;
  const key = Math.imul(missile.index, 0x9e3779b1) + Math.imul(gameTick(world), 0xc2b2ae3d) + 0x165667b1;
  return (
    passes(mix(key + world.stage.salt), weapon.susceptibility[type]) &&
    world.decoys.some(
      (decoy) => decoy.type === type && distanceSquared(decoy.position, target.position) <= COVER_M * COVER_M,
    )
  );
}
