import { degrees, dot, noseOf, radians, roofOf, upAt } from '../../math';
import { scriptOf } from '../../script';
import { blame, climbOf, gaugesOf, isUpsideDown, sustained, type Watcher } from './watcher';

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

const NO_LIMITER = {
  cause: 'The same elevator pulls more g the faster it flies, and this type has no fly-by-wire limiter.',
  cure: 'Scale the elevator down with the square of the speed, or fly through the `autopilot` module and its g limit.',
};
const OVERSHOT_LIMITER = {
  cause: 'Its fly-by-wire limiter reacts to the angle of attack, so a snatch at high speed overshoots it.',
  cure: 'Ease the elevator in over about a second, or pull less than full travel when fast.',
};

export const overG: Watcher = {
  kind: 'over-g',
  hear(_, { motion, def, controller }, event) {
    if (event.kind !== 'hit' || event.cause !== 'over-g' || !motion) return null;
    return {
      text: `It overstressed its airframe at ${motion.loadFactor.toFixed(1)} g and ${Math.round(motion.airspeedMps)} m/s, and lost ${Math.ceil(event.damage)} hit points.`,
      ...(def.flightModel?.kind === 'fixed-wing' && def.flightModel.hasFbw ? OVERSHOT_LIMITER : NO_LIMITER),
      source: scriptOf(controller)?.whereSet('elevator'),
    };
  },
};
