// The rule `ejection`: the game's pilots leave a craft that is nearly destroyed.
import { dot, length, upAt } from '../../math';
import type { Entity } from '../world/entity';
import { addEntity } from '../world/spawn';
import { log, type World } from '../world/world';
import { kill } from './damage';

/** Of its full hit points. */
const EJECT_AT_SHARE = 0.15;
const SURVIVABLE_MPS = 330;
/** What the seat and the parachute need, at the craft's rate of sink. */
const OPENING_S = 1.5;

function fateOf(self: Entity, { stage }: World): string {
  if (length(self.velocity) > SURVIVABLE_MPS) return 'too fast to survive';
  const sinkMps = -dot(self.velocity, upAt(self.position));
  return stage.terrain.heightAbove(self.position) < OPENING_S * sinkMps
    ? 'too low to survive'
    : 'and survives';
}

function eject(self: Entity, world: World): void {
  const { faction, position, orientation, damage } = self;
  log(world, self, 'print', `The pilot ejects, ${fateOf(self, world)}.`);
  const def = world.stage.catalog.entity('builtin:parachute')!;
  addEntity(world, { def, name: `${self.name}'s parachute`, faction, position, orientation });
  // The game credits nobody. A shot on the tick before is what brought it down; without one it was an accident.
  kill(world, self, 'ejected', damage.lastHit?.tick === world.tick - 1 ? damage.lastHit.by : null);
}

/** A person never ejects by themselves, and nor does what has no working controller. A burning ship has no hit points. */
export function ejectTheCrippled(world: World): void {
  for (const self of world.entities) {
    const manned = self.controller && self.sensing && !self.playerOwned;
    if (manned && !self.death && self.hp > 0 && self.hp / self.def.maxHp <= EJECT_AT_SHARE)
      eject(self, world);
  }
}
