import { altitudeOf, type WorldVector } from '../../math';
import { type Controller, controllerOf } from '../world/controller';
import type { Entity } from '../world/entity';
import { living, type World } from '../world/world';
import { type Builtin, WHOLE } from './builtin';
import { composite, type Exit } from './composite';
import { formation, USUAL_SPACING } from './formation';
import { hasHostileWithin, nearestHostile } from './laws';
import { loiter } from './loiter';
import { evasion, leadPursuit } from './pursuit';

const ORDERS = [
  'rejoin',
  'hold_fire',
  'attack_my_target',
  'return_to_base',
  'engage_bandits',
  'cover_me',
] as const;

/** When a wingman leaves the formation to fight, and when it comes back. */
interface Rules {
  /** Whether the two ranges are measured from the leader or from itself. */
  readonly guardsLeader: boolean;
  readonly engageM: number;
  readonly clearM: number;
  readonly leastFightS: number;
  readonly evadeBelowHp: number;
}

const RULES: Record<'engage_bandits' | 'cover_me', Rules> = {
  engage_bandits: {
    guardsLeader: false,
    engageM: 12_000,
    clearM: 18_000,
    leastFightS: 5,
    evadeBelowHp: 0.25,
  },
  cover_me: { guardsLeader: true, engageM: 6000, clearM: 9000, leastFightS: 8, evadeBelowHp: 0 },
};

function fighting(label: string, leaderId: number, formUp: () => Controller, rules: Rules): Controller {
  const leaderAt = (self: Entity, world: World): WorldVector => (living(world, leaderId) ?? self).position;
  const isThreatened = (self: Entity, world: World, rangeM: number): boolean =>
    hasHostileWithin(world, self, rules.guardsLeader ? leaderAt(self, world) : self.position, rangeM);
  const rejoin = (afterS: number): Exit<'formation'> => ({
    to: 'formation',
    afterS,
    reason: `no hostile is within ${rules.clearM / 1000} km`,
    when: (self, world) => !isThreatened(self, world, rules.clearM),
  });

  return composite(label, 'formation', {
    formation: {
      start: formUp,
      exits: [
        {
          to: 'engage',
          afterS: 1,
          reason: `a hostile is within ${rules.engageM / 1000} km`,
          when: (self, world) => isThreatened(self, world, rules.engageM),
        },
      ],
    },
    engage: {
      start: () =>
        leadPursuit('lead', (self, world) => nearestHostile(world, self, leaderAt(self, world)), {
          afterburner: true,
        }),
      exits: [
        {
          to: 'evade',
          afterS: 1,
          reason: 'it is badly hurt',
          when: ({ hp, def }) => hp / def.maxHp < rules.evadeBelowHp,
        },
        rejoin(rules.leastFightS),
      ],
    },
    evade: {
      start: (hurt) => evasion('evade', (self, world) => nearestHostile(world, self, self.position), hurt),
      exits: [rejoin(8)],
    },
  });
}

export const WINGMAN: Builtin = {
  name: 'wingman',
  usage: `target ${ORDERS.join('|')} [slot=0]`,
  description: 'Flies on a leader under one standing order.',
  create(words) {
    const { line } = words;
    const { id, position } = words.target();
    const order = words.choice('the order', ORDERS);
    const place = { slot: words.number('slot', WHOLE, 0), ...USUAL_SPACING };
    const formUp = (): Controller => formation(line, id, place);

    switch (order) {
      case 'rejoin':
      case 'attack_my_target':
        return formUp();
      case 'hold_fire':
        return controllerOf(line, formUp(), (pilot, self, world) => ({
          ...pilot.control(self, world),
          weaponsHold: true,
        }));
      case 'return_to_base':
        return loiter({ centre: position, altitudeM: altitudeOf(position), throttle: 0.8 }, line);
      default:
        return fighting(line, id, formUp, RULES[order]);
    }
  },
};
