import { degrees } from '../../math';
import { blame, sustained } from './evidence';

export const stall = sustained({
  kind: 'stall',
  allowedS: ({ motion }) => (motion.stalled ? 2 : null),
  describe: (self, lastedS, world) => ({
    text: `It was stalled for ${lastedS} s, at ${Math.round(degrees(self.motion.alpha))}° angle of attack and ${Math.round(self.motion.airspeedMps)} m/s.`,
    ...(blame(self, world, 'undamped_hold', {
      cause:
        '`guidance.elevator_for_altitude_hold` is undamped without `pitch_rate`, and can wind the nose up.',
      cure: 'Pass it the change of `guidance.pitch_of` since the last tick, divided by `dt`.',
    }) ?? {
      cause: 'The elevator asks for more lift than the wing has at this speed.',
      cure: 'Ease the pull as the speed falls. `guidance.bank_limit_for_speed` says how steep a turn it can afford.',
    }),
  }),
});
