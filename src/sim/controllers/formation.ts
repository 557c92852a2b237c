import {
  addScaled,
  clamp,
  cross,
  dot,
  length,
  noseOf,
  subtract,
  unit,
  upAt,
  type WorldVector,
} from '../../math';
import type { Controller } from '../world/controller';
import type { Entity } from '../world/entity';
import { living } from '../world/world';
import { ANY, type Builtin, WHOLE } from './builtin';
import { BANK } from './guidance';
import { FLOOR_M, pilotOf, steer } from './laws';

/** Even slots are on the right. Each pair of slots is one rank farther out, back and down. */
export interface Place {
  readonly slot: number;
  readonly sideM: number;
  readonly aftM: number;
}

export const USUAL_SPACING = { sideM: 150, aftM: 100 } as const;

const STEP_DOWN_M = 15;
const AFTERBURNER_BEYOND_M = 2000;

/** In the leader's level frame, so that it stays put when the leader banks. */
export function stationOn(leader: Entity, { slot, sideM, aftM }: Place): WorldVector {
  const rank = Math.floor(slot / 2) + 1;
  const up = upAt(leader.position);
  const right = unit(cross(noseOf(leader.orientation), up));
  const abeam = addScaled(leader.position, right, (slot % 2 === 0 ? rank : -rank) * sideM);
  return addScaled(addScaled(abeam, cross(up, right), -rank * aftM), up, -rank * STEP_DOWN_M);
}

export function formation(label: string, leaderId: number, place: Place): Controller {
  return pilotOf(label, FLOOR_M.navigation, null, (_, self, world) => {
    const leader = living(world, leaderId);
    if (!leader) return null;
    const station = stationOn(leader, place);
    const gap = subtract(station, self.position);
    const closureMps = dot(subtract(self.velocity, leader.velocity), unit(gap));
    return {
      ...steer(self, station, BANK.formation),
      throttle: clamp(0.65 + 0.00008 * dot(gap, noseOf(self.orientation)) - 0.02 * closureMps, 0.05, 1),
      afterburner: length(gap) > AFTERBURNER_BEYOND_M,
    };
  });
}

export const FORMATION: Builtin = {
  name: 'formation',
  usage: 'target [slot=0 side=150 aft=100]',
  description: 'Keeps station on a leader: even slots on the right, odd on the left.',
  create: (words) =>
    formation(words.line, words.target().id, {
      slot: words.number('slot', WHOLE, 0),
      sideM: words.number('side', ANY, USUAL_SPACING.sideM),
      aftM: words.number('aft', ANY, USUAL_SPACING.aftM),
    }),
};
