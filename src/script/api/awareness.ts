import { SEEKER_TYPES, SHIP_ROLES, WEAPON_CATEGORIES, WEAPON_TYPES } from '../../pack/defs';
import { SHOT_CAUSES } from '../../sim/world/vocabulary';
import type { ModuleDescription, RecordDescription } from './description';

/** What a pilot could read off the panel, and the game does not tell a script. */
export const AIRCRAFT = {
  index: {
    doc: "This entity's own index.",
    parameters: [],
    returns: [{ type: 'integer', doc: 'As others see it in a contact.' }],
  },
  name: {
    doc: "An entity's name: its id in the mission, or the one made when it spawned.",
    parameters: [
      { name: 'idx', type: 'integer', optional: true, doc: 'An entity index; this entity if absent.' },
    ],
    returns: [{ type: 'string?', doc: 'Nil for an unknown or dead index.' }],
  },
  stores: {
    doc: 'What is left on the stations that the pilot fires.',
    parameters: [],
    returns: [{ type: 'Store[]', doc: 'One entry for each station that was loaded, in order.' }],
  },
  envelope: {
    doc: 'Where the weapon on a station can be used, from its own definition.',
    parameters: [{ name: 'station', type: 'integer', doc: 'Counted from 0.' }],
    returns: [{ type: 'Envelope?', doc: 'Nil for a station with no weapon.' }],
  },
  link_guns: {
    doc: 'Sets whether `trigger` fires all the guns together, at the rate of the slowest. Unlinked, as at the start, it fires the first that has rounds.',
    parameters: [{ name: 'linked', type: 'boolean', doc: 'It stays so until the next call.' }],
    returns: [],
  },
  decoys: {
    doc: 'The countermeasures left.',
    parameters: [],
    returns: [
      { type: 'integer', doc: 'Chaff.' },
      { type: 'integer', doc: 'Flares.' },
    ],
  },
  radar_warnings: {
    doc: 'The radars and lasers that hold this entity.',
    parameters: [],
    returns: [{ type: 'RadarWarning[]', doc: 'At most 16, the gravest first and then the nearest.' }],
  },
  missile_warnings: {
    doc: 'The missiles that are guiding on this entity.',
    parameters: [],
    returns: [{ type: 'MissileWarning[]', doc: 'The nearest first.' }],
  },
} as const satisfies ModuleDescription['functions'];

export const AIRCRAFT_RECORDS = {
  Store: {
    doc: 'One loaded station.',
    extension: true,
    fields: {
      station: { type: 'integer', doc: 'Its number, for `weapon_station`.' },
      weapon: { type: 'string', doc: "The weapon's id." },
      type: {
        type: 'string',
        choices: WEAPON_TYPES,
        doc: 'The kind of store.',
      },
      rounds: { type: 'integer', doc: 'Shots left.' },
      selected: { type: 'boolean', doc: 'Whether `release` acts on it.' },
    },
  },
  Envelope: {
    doc: 'The limits of a weapon.',
    extension: true,
    fields: {
      guidance: { type: 'string', choices: SEEKER_TYPES, doc: 'How it finds its target.' },
      category: {
        type: 'string',
        choices: WEAPON_CATEGORIES,
        doc: 'What it is meant for.',
      },
      min_range: { type: 'number', unit: 'm', doc: 'How far it flies before it arms.' },
      max_range: {
        type: 'number',
        unit: 'm',
        doc: 'The longest useful shot. For a guided store, designation and the seeker limit it too.',
      },
      half_angle: {
        type: 'number',
        unit: 'rad',
        doc: 'How far off the nose a guided store can take a target; 0 for the rest.',
      },
      needs_lock: { type: 'boolean', doc: 'Whether the contact must be `"locked"` at launch, and stay so.' },
      speed: { type: 'number', unit: 'm/s', doc: 'Its top speed; 0 without a motor.' },
      blast_radius: { type: 'number', unit: 'm', doc: 'How far its blast reaches.' },
    },
  },
  RadarWarning: {
    doc: 'An emitter that holds this entity.',
    extension: true,
    fields: {
      idx: { type: 'integer', doc: "The emitter's entity index." },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it is.' },
      faction: { type: 'integer', doc: "The emitter's side. Friends' radars are listed too." },
      level: {
        type: 'string',
        choices: ['search', 'lock', 'launch'],
        doc: '`"launch"` while its radar missile guides on this entity.',
      },
    },
  },
  MissileWarning: {
    doc: 'A missile that is guiding on this entity.',
    extension: true,
    fields: {
      idx: { type: 'integer', doc: "The missile's entity index." },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it is.' },
      vel: { type: 'Vector', unit: 'm/s', doc: 'Its velocity.' },
      guidance: {
        type: 'string',
        choices: SEEKER_TYPES,
        doc: 'Flares decoy `"ir"`, and chaff the radar kinds.',
      },
    },
  },
} as const satisfies Record<string, RecordDescription>;

const idx = {
  name: 'idx',
  type: 'integer',
  optional: true,
  doc: 'An entity index; this entity if absent.',
} as const;

/** What a pilot, of any craft, can tell of those around it and of what is coming its way. */
export const AWARENESS = {
  craft: {
    doc: "What an entity's type is and can do. It never changes, so keep it.",
    parameters: [idx],
    returns: [{ type: 'Craft?', doc: 'Nil for an unknown or dead index.' }],
  },
  scan: {
    doc: 'The present state of this entity, of one that is not hostile, or of a contact that is in view.',
    parameters: [idx],
    returns: [{ type: 'Scan?', doc: 'Nil for any other.' }],
  },
  subsystems: {
    doc: 'The parts of a ship that can be aimed at. A hit harms those that it lands near, if it gets through the shields.',
    parameters: [idx],
    returns: [{ type: 'Subsystem[]', doc: 'Empty for what `sortie.scan` cannot see.' }],
  },
  last_hit: {
    doc: 'The last shot or blast that struck this entity, or one that is not hostile, even if a shield stopped it.',
    parameters: [idx],
    returns: [{ type: 'LastHit?', doc: 'Nil if none has since it was last whole.' }],
  },
  last_collision: {
    doc: 'The last time that this entity touched another.',
    parameters: [],
    returns: [{ type: 'LastCollision?', doc: 'Nil if it has not since it was last whole.' }],
  },
  shots: {
    doc: 'The missiles, rockets and bombs that its sensors have in view, or that are guiding on it.',
    parameters: [{ name: 'range', type: 'number', unit: 'm', default: 3000, doc: 'How far to look.' }],
    returns: [{ type: 'Shot[]', doc: 'The nearest first.' }],
  },
  inbound: {
    doc: "The guided stores of this entity's side that are homing on another entity, seen or not.",
    parameters: [{ name: 'idx', type: 'integer', doc: "The target's index." }],
    returns: [{ type: 'Shot[]', doc: 'Empty for an unknown or dead index.' }],
  },
  blasts: {
    doc: 'The blasts to come that are within 1.5 of their radii: burning ships, their shockwaves, and guided bombs with 6 s or less to run.',
    parameters: [],
    returns: [{ type: 'ComingBlast[]', doc: 'The soonest first.' }],
  },
} as const satisfies ModuleDescription['functions'];

const share = { type: 'number', unit: '0..1' } as const;
const speed = { type: 'number?', unit: 'm/s' } as const;
const rate = { type: 'number?', unit: 'rad/s' } as const;
const age = { type: 'number', unit: 's', doc: 'How long ago.' } as const;

export const AWARENESS_RECORDS = {
  Craft: {
    doc: 'The size and role of a type. The fields from `max_speed` on are for spacecraft alone.',
    extension: true,
    fields: {
      type: { type: 'string', doc: 'Its entity id.' },
      role: {
        type: 'string',
        choices: [...SHIP_ROLES, 'aircraft', 'ground', 'projectile'],
        doc: 'The last three are for what has no `[ship]` table.',
      },
      spacecraft: { type: 'boolean', doc: 'Whether it flies as one.' },
      big: { type: 'boolean', doc: 'Whether it is a freighter, a capital ship or a carrier.' },
      armed: { type: 'boolean', doc: 'Whether any station has a default store.' },
      has_bay: { type: 'boolean', doc: 'Whether craft can fly into it.' },
      length: { type: 'number', unit: 'm', doc: 'Of its hull, a capsule along the nose.' },
      radius: { type: 'number', unit: 'm', doc: 'Of that capsule.' },
      max_hp: { type: 'number', doc: 'Its hit points when whole.' },
      shield_points: { type: 'number', doc: 'What a full quadrant of its shields takes; 0 without any.' },
      max_speed: { ...speed, doc: 'At full throttle.' },
      afterburner_speed: { ...speed, doc: 'The same as `max_speed` without an afterburner.' },
      reverse_speed: { ...speed, doc: 'At full `speedbrake` and no throttle.' },
      side_speed: { ...speed, doc: 'At full `side_thrust` or `vertical_thrust`.' },
      response: { type: 'number?', unit: 's', doc: 'The time constant with which its velocity follows.' },
      pitch_rate: { ...rate, doc: 'At full `elevator`.' },
      yaw_rate: { ...rate, doc: 'At full `rudder`.' },
      roll_rate: { ...rate, doc: 'At full `aileron`.' },
      turn_response: { type: 'number?', unit: 's', doc: 'The time constant with which those rates follow.' },
    },
  },
  Scan: {
    doc: 'An entity on this tick.',
    extension: true,
    fields: {
      pos: { type: 'Vector', unit: 'm', doc: 'World position.' },
      vel: { type: 'Vector', unit: 'm/s', doc: 'World velocity.' },
      quat: { type: 'Quaternion', doc: 'Orientation.' },
      spin: {
        type: 'Vector',
        unit: 'rad/s',
        doc: 'The world axis that it turns about, as long as the rate.',
      },
      faction: { type: 'integer', doc: 'Its side.' },
      hull: { ...share, doc: 'Hit points left.' },
      ammo: { ...share, doc: "The mean of what is left on the pilot's stations; 1 with none." },
      afterburner: { ...share, doc: "What is left of a spacecraft's reserve." },
      lethality: {
        ...share,
        doc: 'Rises with the damage that it deals to its enemies, to 0.5 at 100 points. That damage fades by 63% in 20 s.',
      },
      shields: { type: 'Shields?', doc: 'Nil without any.' },
      disabled: { type: 'boolean', doc: 'Whether its engine is out.' },
      dying: { type: 'boolean', doc: 'Whether it is a burning hulk, about to blow up.' },
      warping: { type: 'boolean', doc: 'Whether it is on its way out.' },
      docked_to: { type: 'integer?', doc: 'A ship that it is docked with, whichever of the two latched.' },
      riding: { type: 'boolean', doc: 'Whether it is the one that latched, and so is carried by the other.' },
      in_bay: { type: 'integer?', doc: 'The carrier that it is parked in, where nothing can harm it.' },
    },
  },
  Shields: {
    doc: 'The charge of each quadrant.',
    extension: true,
    fields: {
      front: { ...share, doc: 'Within 45° of the nose.' },
      right: { ...share, doc: 'Round the right wing.' },
      rear: { ...share, doc: 'Within 45° of the tail.' },
      left: { ...share, doc: 'Round the left wing.' },
    },
  },
  Subsystem: {
    doc: 'A part of a ship.',
    extension: true,
    fields: {
      name: { type: 'string', doc: 'Such as `"engine"`, or `"turret:"` and the id of a turret.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it is now.' },
      health: { ...share, doc: '0 is knocked out.' },
    },
  },
  LastHit: {
    doc: 'A shot or a blast that struck.',
    extension: true,
    fields: {
      by: { type: 'integer?', doc: 'Who fired it, while that one lives.' },
      cause: { type: 'string', choices: SHOT_CAUSES, doc: 'What it was.' },
      damage: { type: 'number', doc: 'All that this attacker has dealt it since another last hit it.' },
      age,
    },
  },
  LastCollision: {
    doc: 'A touch of two entities.',
    extension: true,
    fields: {
      with: { type: 'integer?', doc: 'The other, while it lives.' },
      away: { type: 'Vector', doc: 'The unit direction away from the other, as it then was.' },
      age,
    },
  },
  Shot: {
    doc: 'A store in flight.',
    extension: true,
    fields: {
      idx: { type: 'integer', doc: 'Its entity index.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it is.' },
      vel: { type: 'Vector', unit: 'm/s', doc: 'Its velocity.' },
      type: {
        type: 'string',
        choices: ['missile', 'rocket', 'bomb'],
        doc: 'A missile whose blast reaches 50 m or more counts as a bomb.',
      },
      faction: { type: 'integer', doc: "Its shooter's side." },
      by: { type: 'integer?', doc: 'Its shooter, while that one lives.' },
      target: { type: 'integer?', doc: 'What it is guiding on.' },
      weapon: { type: 'string', doc: "The weapon's id." },
      damage: { type: 'number', doc: 'What it deals at the centre of its blast.' },
      blast_radius: { type: 'number', unit: 'm', doc: 'How far its blast reaches.' },
    },
  },
  ComingBlast: {
    doc: 'A blast that has yet to reach this entity.',
    extension: true,
    fields: {
      kind: { type: 'string', choices: ['ship', 'bomb'], doc: 'What blows up.' },
      idx: { type: 'integer?', doc: 'The ship or the bomb; nil once a shockwave is spreading.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Its centre.' },
      radius: { type: 'number', unit: 'm', doc: 'How far it reaches.' },
      seconds: { type: 'number', unit: 's', doc: 'Until it goes off or, once it has, until it arrives.' },
    },
  },
} as const satisfies Record<string, RecordDescription>;
