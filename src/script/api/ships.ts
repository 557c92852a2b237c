import type { ModuleDescription, RecordDescription } from './description';

const ship = { name: 'idx', type: 'integer', doc: "The other ship's index." } as const;
const anyShip = { ...ship, optional: true, doc: 'An entity index; this entity if absent.' } as const;

/** The equipment of an entity with a `[ship]` table. For any other, these do nothing. */
export const SHIPS = {
  balance_shields: {
    doc: 'Evens out the quadrants, by half in a second. A call counts for the time since the last, up to a second.',
    parameters: [],
    returns: [],
  },
  ports: {
    doc: "A ship's dock ports.",
    parameters: [anyShip],
    returns: [{ type: 'Port[]', doc: 'Empty for what `sortie.scan` cannot see.' }],
  },
  latch: {
    doc: "Latches this ship's first port to another's, which then carries it. They must meet within 1.5 m, 6° and 2.5 m/s. A support ship repairs and rearms for as long as it is latched.",
    parameters: [
      ship,
      { name: 'port', type: 'string', optional: true, doc: "Its port's id; the nearest free one if absent." },
    ],
    returns: [
      { type: 'boolean', doc: 'Whether the latch caught.' },
      { type: 'string?', doc: 'If not, why.' },
    ],
  },
  unlatch: {
    doc: 'Frees every port of this ship, whichever side latched it.',
    parameters: [],
    returns: [{ type: 'boolean', doc: 'False if it was not docked.' }],
  },
  bays: {
    doc: "A carrier's bays.",
    parameters: [anyShip],
    returns: [{ type: 'Bay[]', doc: 'Empty for what `sortie.scan` cannot see.' }],
  },
  open_bay: {
    doc: 'Opens a door, or keeps it open, for 3 s more. It never shuts on a craft that is inside the hull.',
    parameters: [
      ship,
      { name: 'bay', type: 'string', optional: true, doc: "The bay's id; the first if absent." },
    ],
    returns: [{ type: 'boolean', doc: 'False if there is no such bay, or the carrier is hostile or dying.' }],
  },
  leave_bay: {
    doc: 'Frees this ship from the berth where it is parked.',
    parameters: [],
    returns: [{ type: 'boolean', doc: 'False until the door is open and the passage is clear.' }],
  },
  enter_bay: {
    doc: 'Takes this ship aboard a carrier, and so out of the mission alive.',
    parameters: [ship],
    returns: [{ type: 'boolean', doc: "False unless it is within 15 m and 20 m/s of a bay's berth." }],
  },
  warp_out: {
    doc: 'Lights the warp drive. The ship runs straight ahead, whatever its controls, for 3 s, and then leaves the mission alive.',
    parameters: [],
    returns: [{ type: 'boolean', doc: 'False if its engine is out, or it is riding on another ship.' }],
  },
  self_destruct: {
    doc: 'Blows this entity up, crediting nobody. It works on any entity.',
    parameters: [],
    returns: [],
  },
} as const satisfies ModuleDescription['functions'];

export const SHIPS_RECORDS = {
  Port: {
    doc: "A dock port. Points and directions are in its ship's body axes.",
    extension: true,
    fields: {
      id: { type: 'string', doc: 'Its id.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it is.' },
      normal: { type: 'Vector', doc: 'The unit direction straight out of it.' },
      partner: { type: 'integer?', doc: 'The ship that is on it.' },
      mated_pos: {
        type: 'Vector?',
        unit: 'm',
        doc: 'Where the centre of the ship that asks would be, docked there. Nil if that has no port.',
      },
      mated_quat: { type: 'Quaternion?', doc: 'How that ship would then lie.' },
    },
  },
  Bay: {
    doc: "A passage into a carrier. Points are in the carrier's body axes.",
    extension: true,
    fields: {
      id: { type: 'string', doc: 'Its id.' },
      path: { type: 'Vector[]', unit: 'm', doc: 'From the berth to open space.' },
      radius: { type: 'number', unit: 'm', doc: "How far from the path a craft's centre may stray." },
      open: { type: 'number', unit: '0..1', doc: 'The door, which lets craft through only at 1.' },
    },
  },
} as const satisfies Record<string, RecordDescription>;
