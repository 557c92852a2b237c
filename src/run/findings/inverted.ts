import { blame, gaugesOf, isUpsideDown, sustained } from './evidence';

export const ENDLESS_ROLL = {
  cause:
    '`guidance.bank_to_turn_aileron` ignores the present bank, so a lasting heading error never stops the roll.',
  cure: 'Turn with `guidance.turn_aileron(state.quat, state.pos, error)`, which holds a bank.',
};

/** A fighter rolls past the vertical on purpose, but then it pulls. */
const PULLING_G = 2;
const ALLOWED_S = { endlessRoll: 1, hanging: 8 };

export const inverted = sustained({
  kind: 'inverted',
  allowedS(self, world) {
    if (!isUpsideDown(self)) return null;
    if (blame(self, world, 'bank_to_turn_aileron', ENDLESS_ROLL)) return ALLOWED_S.endlessRoll;
    return self.motion.loadFactor < PULLING_G ? ALLOWED_S.hanging : null;
  },
  describe: (self, lastedS, world) => ({
    text: `It rolled past 90° and stayed there for ${lastedS} s: ${gaugesOf(self).bank}° of bank at ${gaugesOf(self).altitude} m.`,
    ...(blame(self, world, 'bank_to_turn_aileron', ENDLESS_ROLL) ?? {
      cause: 'The aileron sets a roll rate, and nothing levels the wings by itself.',
      cure: 'Steer to a bank, as `guidance.turn_aileron` does, and level the wings before pulling.',
    }),
  }),
});
