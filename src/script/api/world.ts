import { ALERT_LEVELS } from '../../pack/defs';
import { CLEARANCES, MUSIC_STATES, RELATIONS, ZONE_STAGES } from '../../sim/world/vocabulary';
import type { ModuleDescription } from './description';

const side = { name: 'side', type: 'string', doc: "An id from the mission's `sides`." } as const;
const idx = { name: 'idx', type: 'integer', doc: 'An entity index.' } as const;
const zone = { name: 'zone_id', type: 'string', doc: "An id from the mission's `airspace_zones`." } as const;

export const WORLD = {
  name: 'world',
  doc: 'Directing a mission. Calls take effect at once, and an unknown name does nothing.',
  functions: {
    spawn: {
      doc: 'Creates an entity. An aircraft starts at 120 m/s and loiters about the spot; its `ai_script` is not run.',
      parameters: [
        { name: 'type_id', type: 'string', doc: 'An entity id, such as `"builtin:debug-entity"`.' },
        { name: 'pos', type: 'Vector', unit: 'm', doc: 'A world position.' },
        { name: 'heading', type: 'number', unit: 'degrees', doc: 'Clockwise from north.' },
        { ...side, optional: true, doc: 'Its side; neutral if absent or unknown.' },
      ],
      returns: [{ type: 'integer', doc: 'Its index, or -1.' }],
    },
    despawn: { doc: 'Kills an entity, crediting nobody.', parameters: [idx], returns: [] },
    set_relationship: {
      doc: 'Sets how two sides stand to each other, both ways.',
      parameters: [
        { ...side, name: 'a' },
        { ...side, name: 'b' },
        {
          name: 'relation',
          type: 'string',
          choices: RELATIONS,
          doc: 'Sides start hostile.',
        },
      ],
      returns: [],
    },
    set_music_state: {
      doc: 'Changes the music.',
      parameters: [
        {
          name: 'state',
          type: 'string',
          choices: MUSIC_STATES,
          doc: 'The mood.',
        },
      ],
      returns: [],
    },
    set_alert_level: {
      doc: 'Sets how quickly all the zones of a side escalate.',
      parameters: [side, { name: 'level', type: 'string', choices: ALERT_LEVELS, doc: 'The new level.' }],
      returns: [],
    },
    get_alert_level: {
      doc: "A side's alert level.",
      parameters: [side],
      returns: [{ type: 'string', choices: ALERT_LEVELS, doc: '`"peacetime"` for an unknown side.' }],
    },
    get_zone_stage: {
      doc: 'How far a zone has escalated against an entity. Stages only report: acting on them is up to the script.',
      parameters: [idx, zone],
      returns: [
        {
          type: 'string',
          choices: ZONE_STAGES,
          doc: '`"clean"` for an unknown entity or zone.',
        },
      ],
    },
    is_in_zone: {
      doc: 'Whether an entity is inside a zone now. A zone takes no notice of the side that owns it.',
      parameters: [idx, zone],
      returns: [{ type: 'boolean', doc: 'False for an unknown entity or zone.' }],
    },
    mission_success: {
      doc: 'Ends the mission as a success. The first outcome is final.',
      parameters: [],
      returns: [],
    },
    mission_failure: {
      doc: 'Ends the mission as a failure. The first outcome is final.',
      parameters: [],
      returns: [],
    },
    score_objective: {
      doc: 'Credits a side with objectives.',
      trap: "Unlike the rest of `world`, it takes the side's number, not its id.",
      parameters: [
        { name: 'faction', type: 'integer', doc: 'As in `state.faction`.' },
        { name: 'count', type: 'integer', default: 1, doc: 'How many.' },
      ],
      returns: [],
    },
    get_elapsed_time: {
      doc: 'How long this script has run.',
      parameters: [],
      returns: [{ type: 'number', unit: 's', doc: '0 as it loads, and 1/60 on its first tick.' }],
    },
    timer: {
      doc: 'Calls a function once, after a delay. A timer cannot be cancelled, and its function cannot yield.',
      parameters: [
        { name: 'seconds', type: 'number', unit: 's', doc: 'The delay.' },
        { name: 'callback', type: 'function', shape: 'fun()', doc: 'Runs before the entry point.' },
      ],
      returns: [],
    },
    on_trigger: {
      doc: 'Tests a condition on every tick, and calls a function the first time that it holds. If either raises, the pair is dropped.',
      parameters: [
        { name: 'predicate', type: 'function', shape: 'fun(): any', doc: 'The condition.' },
        { name: 'callback', type: 'function', shape: 'fun()', doc: 'Runs once, before the entry point.' },
      ],
      returns: [],
    },
  },
} as const satisfies ModuleDescription;

const airport = {
  name: 'airport_id',
  type: 'string',
  doc: 'An airport, such as `"builtin:airfield"`.',
} as const;
const nearest = { ...airport, optional: true, doc: 'An airport; the nearest if absent.' } as const;
const running = {
  type: 'boolean',
  doc: 'True if ATC is running, even when nothing came of the call.',
} as const;

export const ATC = {
  name: 'atc',
  doc: 'Talking to the tower. A clearance is advice: the script still does the flying.',
  functions: {
    clearance: {
      doc: "This aircraft's standing with the tower.",
      parameters: [],
      returns: [
        {
          type: 'string',
          choices: CLEARANCES,
          doc: '`"none"` with ATC off.',
        },
      ],
    },
    request_takeoff: { doc: 'Joins the queue of departures.', parameters: [nearest], returns: [running] },
    request_landing: {
      doc: 'Joins the arrivals, who are cleared nearest first. Outside strict mode, a cleared script that returns an empty table is flown in.',
      parameters: [nearest],
      returns: [running],
    },
    inbound: {
      doc: 'Calls the tower, which answers and lists the aircraft as an arrival.',
      parameters: [nearest],
      returns: [running],
    },
    scramble: {
      doc: 'Launches neutral aircraft, which take off in turn and circle the field.',
      parameters: [
        airport,
        { name: 'type_id', type: 'string', doc: 'An entity id.' },
        { name: 'count', type: 'integer', default: 1, doc: 'How many.' },
      ],
      returns: [{ type: 'boolean', doc: 'False for an unknown airport, a count below 1, or with ATC off.' }],
    },
    hold: {
      doc: "Stops or restarts an airport's departures.",
      parameters: [airport, { name: 'on', type: 'boolean', doc: 'True to stop them.' }],
      returns: [running],
    },
  },
} as const satisfies ModuleDescription;
