import { noseOf, subtract, TICK_S, unit } from '../../math';
import type { Entity } from '../entity';
import { difficultyOf } from '../sensors/difficulty';
import type { World } from '../world';
import type { Gunner } from './crew';
import { candidates, cheapest, type Cone, isWithin } from './designation';
import { ballisticLead, missM } from './lead';
import { wander } from './skill';
import { barrelOf, canBear, layingFor, mountOf, slew } from './turret';

/** About the turret's rest direction. */
const WATCH: Cone = { rangeM: 1500, halfAngle: 2.2 };
const MUZZLE_MPS = 1000;
const LETHAL_RADIUS_M = 12;
/** With no difficulty set, pilots react at once, but gunners do not. */
const UNSET_REACTION_S = 1;

/**
 * Lays the turret on the nearest hostile that the aircraft's own sensors hold, and says whether to fire.
 * A gunner knows nothing else, so one on a blind aircraft sits still.
 */
export function workTurret(world: World, self: Entity, gunner: Gunner): boolean {
  const { turret, skill } = gunner;
  const rest = noseOf(mountOf(turret, self.orientation));
  const watched = candidates(world, self, rest).filter((candidate) => isWithin(WATCH, candidate));
  const target = cheapest(watched, ({ rangeM }) => rangeM);
  if (!target) {
    gunner.engagedTicks = 0;
    return false;
  }

  const lead = ballisticLead(self, target.contact, MUZZLE_MPS) ?? target.contact.position;
  const aim = wander(world, self, gunner.number, skill, unit(subtract(lead, self.position)));
  const laying = layingFor(turret, self.orientation, aim);
  slew(turret, laying);

  const { stage } = world;
  const reactionS =
    stage.settings.difficulty === 'none' ? UNSET_REACTION_S : difficultyOf(stage).reactionTimeS;
  const reacted = gunner.engagedTicks++ * TICK_S >= reactionS * (1 - skill);
  return (
    reacted &&
    canBear(turret, laying) &&
    target.rangeM > 1 &&
    missM(noseOf(barrelOf(turret, self.orientation)), aim, target.rangeM) <= LETHAL_RADIUS_M
  );
}
