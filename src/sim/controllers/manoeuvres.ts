import type { Controller } from '../world/controller';
import { type Builtin, NOT_NEGATIVE } from './builtin';
import { coordinatedRudder } from './guidance';
import { engagement, errorTo, fixedTarget, FULL_POWER, manoeuvre, roll } from './laws';

export const BREAK: Builtin = {
  name: 'break',
  usage: 'target [roll=0.5]',
  description: 'Rolls toward the target, then pulls as hard as it can.',
  create(words) {
    const target = fixedTarget(words.target());
    const rollS = words.number('roll', NOT_NEGATIVE, 0.5);
    return engagement(words.line, target, (self, { position }, elapsedS) => ({
      ...FULL_POWER,
      ...(elapsedS < rollS ? roll(errorTo(self, position)) : { elevator: 1 }),
    }));
  },
};

const USUAL = { pullS: 4, rollS: 1.5 };

export function immelmann(label: string, { pullS, rollS } = USUAL): Controller {
  return manoeuvre(label, (elapsedS) => {
    if (elapsedS < pullS) return { ...FULL_POWER, elevator: 1 };
    return elapsedS < pullS + rollS ? { ...FULL_POWER, aileron: 1, rudder: 0.3 } : null;
  });
}

export const IMMELMANN: Builtin = {
  name: 'immelmann',
  usage: '[pull=4 roll=1.5]',
  description: 'Pulls up through half a loop and rolls upright, by the clock.',
  create: (words) =>
    immelmann(words.line, {
      pullS: words.number('pull', NOT_NEGATIVE, USUAL.pullS),
      rollS: words.number('roll', NOT_NEGATIVE, USUAL.rollS),
    }),
};

export const SPLIT_S: Builtin = {
  name: 'split_s',
  usage: '[roll=1.5 pull=4]',
  description: 'Rolls inverted and pulls down through half a loop, by the clock.',
  create(words) {
    const rollS = words.number('roll', NOT_NEGATIVE, 1.5);
    const pullS = words.number('pull', NOT_NEGATIVE, 4);
    return manoeuvre(words.line, (elapsedS) => {
      if (elapsedS < rollS) return { aileron: 1, rudder: 0.3, speedbrake: 1 };
      return elapsedS < rollS + pullS ? { elevator: 1, throttle: 1 } : null;
    });
  },
};

export const HIGH_YO_YO: Builtin = {
  name: 'high_yo_yo',
  usage: 'target [climb=2.5 return=3]',
  description: 'Climbs away from the target to lose closure, then rolls back toward it.',
  create(words) {
    const target = fixedTarget(words.target());
    const climbS = words.number('climb', NOT_NEGATIVE, 2.5);
    const returnS = words.number('return', NOT_NEGATIVE, 3);
    return engagement(words.line, target, (self, { position }, elapsedS) => {
      if (elapsedS >= climbS + returnS) return null;
      const toward = roll(errorTo(self, position));
      if (elapsedS >= climbS) return { ...toward, elevator: 0.5, ...FULL_POWER };
      const aileron = -0.5 * toward.aileron;
      return { aileron, rudder: coordinatedRudder(aileron), elevator: 1, throttle: 0.7 };
    });
  },
};

export const LOW_YO_YO: Builtin = {
  name: 'low_yo_yo',
  usage: 'target [dive=1.5 pull=2.5]',
  description: 'Dives toward the target to gain closure, then pulls back up.',
  create(words) {
    const target = fixedTarget(words.target());
    const diveS = words.number('dive', NOT_NEGATIVE, 1.5);
    const pullS = words.number('pull', NOT_NEGATIVE, 2.5);
    return engagement(words.line, target, (self, { position }, elapsedS) => {
      if (elapsedS >= diveS + pullS) return null;
      return { ...roll(errorTo(self, position)), ...FULL_POWER, elevator: elapsedS < diveS ? -0.5 : 1 };
    });
  },
};
