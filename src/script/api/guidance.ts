import type { ModuleDescription } from './description';

const quat = { name: 'quat', type: 'Quaternion', doc: 'The orientation, usually `state.quat`.' } as const;
const pos = { name: 'pos', type: 'Vector', unit: 'm', doc: 'A world position.' } as const;
const ownPos = {
  name: 'own_pos',
  type: 'Vector',
  unit: 'm',
  doc: 'The position, usually `state.pos`.',
} as const;
const vel = { name: 'vel', type: 'Vector', unit: 'm/s', doc: 'The velocity, usually `state.vel`.' } as const;
const radius = {
  name: 'radius',
  type: 'number',
  unit: 'm',
  default: 6_371_000,
  doc: "The planet's radius.",
} as const;
const headingError = {
  name: 'heading_error',
  type: 'number',
  unit: 'rad',
  doc: 'Positive to the right.',
} as const;

const elevator = { type: 'number', unit: '-1..1', doc: 'The elevator.' } as const;
const aileron = { type: 'number', unit: '-1..1', doc: 'The aileron.' } as const;
const rudder = { type: 'number', unit: '-1..1', doc: 'The rudder.' } as const;

export const GUIDANCE = {
  name: 'guidance',
  doc: 'Geometry on the round Earth, and small steering laws. Angles and commands come back in single precision.',
  functions: {
    body_forward: {
      doc: 'The direction of the nose.',
      parameters: [quat],
      returns: [{ type: 'Vector', doc: 'A unit vector.' }],
    },
    altitude: {
      doc: 'The altitude of a point, anywhere on the planet.',
      parameters: [pos, radius],
      returns: [{ type: 'number', unit: 'm', doc: 'Above sea level.' }],
    },
    geodetic: {
      doc: 'The latitude, longitude and altitude of a point.',
      parameters: [pos, radius],
      returns: [{ type: 'Geodetic', doc: 'Its angles are in degrees.' }],
    },
    ground_elevation: {
      doc: 'The height of the terrain straight below this entity.',
      parameters: [],
      returns: [{ type: 'number?', unit: 'm', doc: 'Above sea level; nil when unknown.' }],
    },
    pitch_of: {
      doc: 'How far the nose points above the local horizon.',
      parameters: [quat, pos, radius],
      returns: [{ type: 'number', unit: 'rad', doc: 'Positive nose up.' }],
    },
    heading_error: {
      doc: 'How far to turn, in the level plane, to face a point. The view draws every call.',
      trap: 'Give the whole position. Away from the pole the ground is tilted against world XZ, so a target built with your own `pos.y` lies on another bearing.',
      parameters: [quat, ownPos, { ...pos, name: 'target_pos', doc: 'The point to face.' }, radius],
      returns: [
        {
          type: 'number',
          unit: 'rad',
          doc: 'From -π to π, positive to the right; 0 for a point straight above or below.',
        },
      ],
    },
    pitch_error_from_alt: {
      doc: 'The pitch still needed to work off an altitude error, at 0.002 rad a metre and 30° at most.',
      trap: 'Pitch is not climb: a slow aircraft can sink with its nose up. Prefer `elevator_for_altitude_hold`.',
      parameters: [
        quat,
        ownPos,
        { name: 'alt_error', type: 'number', unit: 'm', doc: 'Wanted altitude less present altitude.' },
        radius,
      ],
      returns: [{ type: 'number', unit: 'rad', doc: 'Wanted pitch less present pitch.' }],
    },
    elevator_from_pitch_error: {
      doc: 'Elevator in proportion to a pitch error: full at 90°.',
      parameters: [{ name: 'pitch_error', type: 'number', unit: 'rad', doc: 'Positive to raise the nose.' }],
      returns: [elevator],
    },
    bank_to_turn_aileron: {
      doc: 'Aileron in proportion to a heading error: full at 90°.',
      trap: 'It ignores the present bank, so in a lasting turn the aircraft rolls on until it is inverted. Use `turn_aileron`.',
      parameters: [headingError],
      returns: [aileron],
    },
    turn_aileron: {
      doc: 'Rolls to a bank of 1.5 times the heading error, and holds it.',
      parameters: [
        quat,
        ownPos,
        headingError,
        radius,
        {
          name: 'max_bank',
          type: 'number',
          unit: 'rad',
          default: 0.785,
          doc: 'Usually 0.436 on approach, 0.785 en route, 1.047 in formation and 1.396 in combat.',
        },
      ],
      returns: [aileron],
    },
    coordinated_rudder: {
      doc: 'Rudder at 0.3 of the aileron.',
      trap: 'In a settled turn the aileron is centred, so this does nothing. Feed `sideslip` to `rudder_to_coordinate`.',
      parameters: [{ ...aileron, name: 'aileron' }],
      returns: [rudder],
    },
    sideslip: {
      doc: 'The angle by which the aircraft slides sideways.',
      parameters: [quat, vel],
      returns: [{ type: 'number', unit: 'rad', doc: 'Positive when the air comes from the right.' }],
    },
    rudder_to_coordinate: {
      doc: 'Rudder that works off sideslip: twice the angle.',
      parameters: [{ name: 'sideslip', type: 'number', unit: 'rad', doc: 'From `guidance.sideslip`.' }],
      returns: [rudder],
    },
    elevator_for_altitude_hold: {
      doc: 'Climbs or descends to an altitude, at 25 m/s at most, and holds it.',
      trap: 'The default `max_aoa` is too little for a heavy or slow aircraft, which sinks; and without `pitch_rate` the hold is undamped.',
      parameters: [
        quat,
        ownPos,
        vel,
        { name: 'target_alt', type: 'number', unit: 'm', doc: 'Above sea level.' },
        radius,
        {
          name: 'max_aoa',
          type: 'number',
          unit: 'rad',
          default: 0.2,
          doc: 'The most angle of attack to ask for.',
        },
        {
          name: 'pitch_rate',
          type: 'number',
          unit: 'rad/s',
          default: 0,
          doc: 'The change of `pitch_of` since the last tick, over `dt`.',
        },
      ],
      returns: [elevator],
    },
    bank_limit_for_speed: {
      doc: 'The steepest bank that a speed can afford.',
      parameters: [
        { name: 'speed', type: 'number', unit: 'm/s', doc: 'The present speed.' },
        { name: 'max_bank', type: 'number', unit: 'rad', doc: 'The bank wanted.' },
      ],
      returns: [{ type: 'number', unit: 'rad', doc: '0 means too slow to turn.' }],
    },
    ccip: {
      doc: 'Where a bomb dropped now would come down, with drag and wind.',
      parameters: [
        { name: 'state', type: 'table', shape: 'State', doc: 'The bomber.' },
        { name: 'ground_alt', type: 'number', unit: 'm', doc: "The target's altitude above sea level." },
        {
          name: 'wind',
          type: 'any',
          shape: 'Vector',
          unit: 'm/s',
          optional: true,
          doc: "The air's velocity. By default this tick's wind, with its gust.",
        },
        radius,
      ],
      returns: [{ type: 'Impact?', doc: 'Nil if the fall would take over two minutes.' }],
    },
  },
} as const satisfies ModuleDescription;
