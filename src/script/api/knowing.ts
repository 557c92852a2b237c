import { SEEKER_TYPES, WEAPON_TYPES, WEAPON_CATEGORIES } from '../../pack/defs';
import type { ModuleDescription, RecordDescription } from './description';

/** What a pilot could read off the panel, and the game does not tell a script. */
export const KNOWING = {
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

export const KNOWING_RECORDS = {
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
