import { altitudeOf, length } from '../../math';
import { solveGun } from '../weapons/aiming';
import type { Controller } from '../world/controller';
import type { Entity } from '../world/entity';
import { ANY, type Builtin, POSITIVE } from './builtin';
import { BANK, bankLimitForSpeed } from './guidance';
import {
  createDamper,
  engagement,
  errorTo,
  fixedTarget,
  FLOOR_M,
  FULL_POWER,
  hold,
  offsetPoint,
  pilotOf,
  steer,
  type TargetPicker,
  turn,
} from './laws';

export const PURSUIT: Builtin = {
  name: 'pursuit',
  usage: 'target',
  description: 'Flies straight at its contact on the target.',
  create: (words) =>
    engagement(words.line, fixedTarget(words.target()), (self, { position }) => ({
      ...steer(self, position, BANK.combat),
      throttle: 0.85,
    })),
};

export function leadPursuit(
  label: string,
  target: TargetPicker,
  { factor = 1, afterburner = false } = {},
): Controller {
  return engagement(label, target, (self, contact) => ({
    ...steer(self, offsetPoint(self, contact, factor), BANK.combat),
    throttle: 0.9,
    afterburner,
  }));
}

export const LEAD: Builtin = {
  name: 'lead',
  usage: 'target [factor=1]',
  description: 'Aims ahead of the target, to cut it off.',
  create: (words) =>
    leadPursuit(words.line, fixedTarget(words.target()), {
      factor: Math.max(0, words.number('factor', ANY, 1)),
    }),
};

export const LAG: Builtin = {
  name: 'lag',
  usage: 'target [factor=1]',
  description: 'Aims behind the target, to stay on its tail.',
  create(words) {
    const target = fixedTarget(words.target());
    const factor = Math.max(0, words.number('factor', ANY, 1));
    return engagement(words.line, target, (self, contact) => ({
      ...steer(self, offsetPoint(self, contact, -factor), BANK.combat),
      throttle: 0.85,
    }));
  },
};

const OPEN_FIRE_M = 1200;

export const GUNS: Builtin = {
  name: 'guns',
  usage: 'target [muzzle=1030 miss=8]',
  description: 'Steers for a gun solution, and fires when the nose is on it.',
  create(words) {
    const target = fixedTarget(words.target());
    const muzzleMps = words.number('muzzle', POSITIVE, 1030);
    const allowedMissM = words.number('miss', POSITIVE, 8);
    return engagement(words.line, target, (self, contact, _elapsedS, world) => {
      const solution = solveGun(world, self, contact, muzzleMps);
      return {
        ...steer(self, solution?.point ?? contact.position, BANK.combat),
        throttle: 0.9,
        trigger: solution !== null && solution.rangeM <= OPEN_FIRE_M && solution.missM <= allowedMissM,
      };
    });
  },
};

export function evasion(label: string, threat: TargetPicker, { position }: Entity): Controller {
  const entryAltitudeM = altitudeOf(position);
  return pilotOf(label, FLOOR_M.combat, createDamper(), (damper, self, world) => {
    const contact = threat(self, world);
    if (!contact) return null;
    const maxBank = bankLimitForSpeed(length(self.velocity), BANK.formation);
    return {
      ...turn(self, -errorTo(self, contact.position), maxBank),
      elevator: hold(self, world.tick, damper, entryAltitudeM),
      ...FULL_POWER,
    };
  });
}

export const EVADE: Builtin = {
  name: 'evade',
  usage: 'target',
  description: 'Turns away from the target at full power, holding its altitude.',
  create: (words, self) => evasion(words.line, fixedTarget(words.target()), self),
};
