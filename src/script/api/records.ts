import { byAxis } from '../../math/vector';
import { CATEGORIES } from '../../pack/defs';
import { CONTACT_STATES } from '../../sim/world/vocabulary';
import type { RecordDescription, ValueDescription } from './description';

/** The game's tables, with the few fields that Sortie adds to them. */
export const GAME_RECORDS = {
  Vector: {
    doc: 'A position or a velocity in the world frame, whose origin is the north pole. A missing component reads as 0.',
    fields: byAxis<ValueDescription>(
      { type: 'number', doc: 'Along world X.' },
      {
        type: 'number',
        doc: 'Along the polar axis.',
        trap: 'This is up only at the pole. Use `guidance.altitude(pos)` for altitude, and the velocity along the local up for climb rate.',
      },
      { type: 'number', doc: 'Along world Z.' },
    ),
  },
  Quaternion: {
    doc: 'An orientation. It turns body axes (+X nose, +Y canopy, +Z right wing) into world axes.',
    fields: byAxis<ValueDescription>(
      { type: 'number', doc: 'First vector component.' },
      { type: 'number', doc: 'Second vector component.' },
      { type: 'number', doc: 'Third vector component.' },
      { type: 'number', doc: 'The scalar component.' },
    ),
  },
  Geodetic: {
    doc: 'A place on the globe.',
    fields: {
      lat: { type: 'number', unit: 'degrees', doc: 'Latitude, north positive.' },
      lon: { type: 'number', unit: 'degrees', doc: 'Longitude, east positive.' },
      alt: { type: 'number', unit: 'm', doc: 'Altitude above sea level.' },
    },
  },
  Impact: {
    doc: 'Where and when a bomb comes down. It serves as a `Vector`.',
    fields: {
      ...byAxis<ValueDescription>(
        { type: 'number', unit: 'm', doc: 'World X.' },
        { type: 'number', unit: 'm', doc: 'World Y.' },
        { type: 'number', unit: 'm', doc: 'World Z.' },
      ),
      time_s: { type: 'number', unit: 's', doc: 'How long the fall takes.' },
    },
  },
  State: {
    doc: 'An entity on this tick. The table is new each time, and writing to it changes nothing.',
    fields: {
      pos: { type: 'Vector', unit: 'm', doc: 'World position.' },
      vel: {
        type: 'Vector',
        unit: 'm/s',
        doc: 'World velocity.',
        trap: 'It is zero on the first tick of an entity.',
      },
      quat: { type: 'Quaternion', doc: 'Orientation.' },
      hp: { type: 'number', doc: 'Hit points left.' },
      max_hp: { type: 'number', doc: 'Hit points at spawn.' },
      damage_level: {
        type: 'integer',
        doc: 'It rises from 0, unharmed, through light, heavy and critical damage to 4, a wreck.',
      },
      dead: { type: 'boolean', doc: 'Always false: the dead run no script and cannot be looked up.' },
      player_owned: { type: 'boolean', doc: 'Whether it fills a player slot.' },
      owner_id: { type: 'integer', doc: 'The peer id of its player; 0 for AI.' },
      faction: { type: 'integer', doc: "Its side, counted from 1 in the mission's order; 0 is neutral." },
      type_index: { type: 'integer', doc: 'A number that entities of one type share.' },
      fuel_pct: {
        type: 'number',
        unit: '%',
        extension: true,
        doc: 'Fuel left, 0 to 100. It is 100 for what burns none.',
      },
    },
  },
  Controls: {
    doc: 'What a pilot asks for on one tick. Every field is optional: a missing one is 0 or false. Values are clamped to their ranges.',
    fields: {
      elevator: {
        type: 'number?',
        unit: '-1..1',
        doc: 'Positive raises the nose. Nothing trims it, so level flight takes a steady pull.',
      },
      aileron: {
        type: 'number?',
        unit: '-1..1',
        doc: 'Positive rolls right. It sets a roll rate, not a bank.',
      },
      rudder: { type: 'number?', unit: '-1..1', doc: 'Positive yaws right, and steers on the ground.' },
      throttle: { type: 'number?', unit: '0..1', doc: 'From idle to full dry power.' },
      speedbrake: {
        type: 'number?',
        unit: '0..1',
        doc: 'From stowed to fully out.',
        trap: 'It is a number: `true` reads as 0.',
      },
      afterburner: { type: 'boolean?', doc: 'Lights the afterburner, whatever the throttle.' },
      gear_down: {
        type: 'boolean?',
        doc: 'Lowers the gear.',
        trap: 'Leaving it out raises the gear, on the ground too.',
      },
      trigger: {
        type: 'boolean?',
        doc: 'Fires the gun for as long as it is true.',
        trap: 'In Lua 0 is true, so `trigger = 0` fires.',
      },
      release: {
        type: 'boolean?',
        doc: 'Releases one store each time it turns true. Rockets ripple while it stays true.',
        trap: 'Holding it is one shot, and an empty station never gives way to the next.',
      },
      weapon_station: {
        type: 'integer?',
        unit: '0..254',
        doc: 'Selects a station, counted from 0. The selection stays until it is changed.',
      },
      wheel_brake: { type: 'number?', unit: '0..1', extension: true, doc: 'Brakes the wheels.' },
      flaps: {
        type: 'number?',
        unit: '0..1',
        extension: true,
        doc: 'Lowers the flaps of an aircraft that has them.',
      },
      countermeasures: {
        type: 'boolean?',
        extension: true,
        doc: 'Drops one chaff and one flare each time it turns true.',
      },
      jamming: {
        type: 'boolean?',
        extension: true,
        doc: 'Denies radars a lock until they are close enough to burn through.',
      },
      side_thrust: {
        type: 'number?',
        unit: '-1..1',
        extension: true,
        doc: 'Slides a spacecraft toward its right wing.',
      },
      vertical_thrust: {
        type: 'number?',
        unit: '-1..1',
        extension: true,
        doc: 'Slides a spacecraft toward its canopy.',
      },
    },
  },
  Contact: {
    doc: "Something that the entity's own sensors hold.",
    fields: {
      idx: { type: 'integer', doc: "The target's entity index. Indices are reused after a death." },
      state: {
        type: 'string',
        choices: CONTACT_STATES,
        doc: 'In a search lobe, held in a track lobe, or out of view and only remembered.',
      },
      pos: {
        type: 'Vector',
        unit: 'm',
        doc: 'Where the last check that saw it found it.',
        trap: 'It is renewed ten times a second, even while `age_s` is 0, and not at all in a coast. Extrapolate it to aim.',
      },
      vel: { type: 'Vector', unit: 'm/s', doc: 'Its velocity at that check.' },
      age_s: {
        type: 'number',
        unit: 's',
        doc: '0 while it is in view; in a coast, the time since it was seen.',
      },
      reacted: {
        type: 'boolean',
        doc: "False until the pilot's reaction delay is over.",
        trap: 'A script that ignores it has instant reflexes at every difficulty.',
      },
      faction: {
        type: 'integer',
        doc: "The target's side; 0 is neutral, as missiles are.",
        trap: 'A script that ignores it attacks friends and missiles.',
      },
      sensor_types: {
        type: 'string[]',
        choices: ['visual', 'ir', 'radar', 'laser'],
        doc: 'The kinds of sensor that hold it.',
      },
      category: { type: 'string', choices: CATEGORIES, doc: "The target's entity category." },
    },
  },
  Nearby: {
    doc: 'An entity found by `nearby_entities`.',
    fields: {
      idx: { type: 'integer', doc: 'Its entity index.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Its true position.' },
    },
  },
} as const satisfies Record<string, RecordDescription>;
