import { degrees, radians } from '../../math';
import { blame, sustained } from './evidence';

const LIMIT = radians(5);
const CURE = 'Set the rudder to `guidance.rudder_to_coordinate(guidance.sideslip(state.quat, state.vel))`.';

export const sideslip = sustained({
  kind: 'sideslip',
  allowedS: ({ motion }) => (Math.abs(motion.sideslip) > LIMIT ? 8 : null),
  describe: (self, lastedS, world) => ({
    text: `It flew sideways for ${lastedS} s, with ${Math.abs(degrees(self.motion.sideslip)).toFixed(0)}° of sideslip.`,
    ...(blame(self, world, 'coordinated_rudder', {
      cause: '`guidance.coordinated_rudder` follows the aileron, which is centred in a settled turn.',
      cure: CURE,
    }) ?? {
      cause: 'The rudder does not answer the sideslip, and the air gives no side force to end it.',
      cure: CURE,
    }),
  }),
});
