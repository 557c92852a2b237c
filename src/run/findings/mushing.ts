import { dot, noseOf, roofOf, upAt } from '../../math';
import { blame, climbOf, gaugesOf, sustained } from './evidence';

/** The sine of 5° of pitch, and the cosine of 60° of bank. */
const NOSE_UP = 0.087;
const UPRIGHT = 0.5;
const SINK_MPS = 3;
/** More than this is a pull-out, in which the path has yet to follow the nose. */
const STEADY_G = 1.5;

export const WEAK_HOLD = {
  cause:
    'The default `max_aoa` of `guidance.elevator_for_altitude_hold` allows too little elevator for this weight and speed.',
  cure: 'Pass a `max_aoa` of about 0.4, or fly faster.',
};

export const mushing = sustained({
  kind: 'mushing',
  allowedS(self) {
    const { orientation, position, motion } = self;
    // With the gear down, sinking nose-high is a landing.
    if (motion.gear > 0 || motion.loadFactor > STEADY_G || climbOf(self) > -SINK_MPS) return null;
    const up = upAt(position);
    return dot(noseOf(orientation), up) > NOSE_UP && dot(roofOf(orientation), up) > UPRIGHT ? 8 : null;
  },
  describe: (self, lastedS, world) => ({
    text: `It sank for ${lastedS} s with its nose up: ${gaugesOf(self).pitch}° of pitch, ${Math.round(-climbOf(self))} m/s down, at ${Math.round(self.motion.airspeedMps)} m/s.`,
    ...(blame(self, world, 'pitch_error_from_alt', {
      cause: '`guidance.pitch_error_from_alt` asks for a pitch, and pitch is not climb.',
      cure: 'Use `guidance.elevator_for_altitude_hold`, or take a few seconds of climb rate off the altitude error, and add power.',
    }) ??
      blame(self, world, 'altitude_hold', WEAK_HOLD) ?? {
        cause: 'It is too slow for its wing to carry it.',
        cure: 'Add power, and lower the nose until the speed is back.',
      }),
  }),
});
