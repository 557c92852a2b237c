import { CLEARANCES } from '../../sim/world/vocabulary';
import type { ModuleDescription } from './description';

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
