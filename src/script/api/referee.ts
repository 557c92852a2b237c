import { FATAL_CAUSES } from '../../sim/world/vocabulary';
import type { ModuleDescription, RecordDescription } from './description';

const idx = { name: 'idx', type: 'integer', doc: 'An entity index.' } as const;
const found = { type: 'boolean', doc: 'False for an unknown or dead index.' } as const;
const NOT_AT_LOAD = 'It raises as the script loads. Call it from the entry point or a timer.';

/** What a script needs to run a game: the mission's contents, new pilots, deaths and supplies. */
export const REFEREE = {
  mission: {
    doc: 'What the mission file lists.',
    trap: 'As a script loads, the objects after its own have no `idx` yet.',
    parameters: [],
    returns: [{ type: 'Mission', doc: 'A fresh copy.' }],
  },
  data: {
    doc: "Reads `data/<name>.toml` from the mission's pack, or else from a pack that it can see. It raises if the file is missing or faulty.",
    parameters: [{ name: 'name', type: 'string', doc: 'Without the folder and the extension.' }],
    returns: [{ type: 'table', doc: 'A fresh copy. Whole numbers are integers.' }],
  },
  place: {
    doc: 'The world position that a mission file would write as `[x, altitude, z]`.',
    parameters: [
      { name: 'x', type: 'number', unit: 'm', doc: 'East of the anchor or, with no anchor, world X.' },
      { name: 'altitude', type: 'number', unit: 'm', doc: 'Above sea level or, with no anchor, world Y.' },
      { name: 'z', type: 'number', unit: 'm', doc: 'North of the anchor or, with no anchor, world Z.' },
    ],
    returns: [{ type: 'Vector', unit: 'm', doc: 'The position.' }],
  },
  spawn: {
    doc: 'Creates an entity with a controller of your choice, whose script loads at once. A tick has room for about 16.',
    trap: NOT_AT_LOAD,
    parameters: [{ name: 'order', type: 'table', shape: 'SpawnOrder', doc: 'What to create.' }],
    returns: [{ type: 'integer?', doc: 'Its index, or nil with the reason in the log.' }],
  },
  controller: {
    doc: "An entity's controller, as an `ai:` line names it.",
    parameters: [{ ...idx, optional: true, doc: 'An entity index; this entity if absent.' }],
    returns: [
      { type: 'string?', doc: 'Nil for an entity with none, and for a script that is still loading.' },
    ],
  },
  set_controller: {
    doc: 'Hands an entity to another controller.',
    trap: NOT_AT_LOAD,
    parameters: [
      idx,
      { name: 'ai', type: 'string', doc: 'An `ai:` line, such as `"lua ace"` or `"sam 5000"`.' },
      { name: 'briefing', type: 'any', optional: true, doc: 'What `sortie.briefing` gives the new script.' },
    ],
    returns: [{ type: 'boolean', doc: 'False, with the reason in the log, if nothing changed.' }],
  },
  briefing: {
    doc: 'What the script that started this one passed to it.',
    parameters: [],
    returns: [{ type: 'any', doc: 'A fresh copy; nil for a script that the mission started.' }],
  },
  deaths: {
    doc: 'Who has died since the last call, projectiles aside. A death is listed from the next tick on, for 10 s.',
    groundTruth: true,
    parameters: [],
    returns: [{ type: 'Death[]', doc: 'Oldest first.' }],
  },
  set_score: {
    doc: "Sets a side's score, which `world.score_objective` can only raise.",
    parameters: [
      { name: 'side', type: 'string', doc: "The side's id." },
      { name: 'score', type: 'number', doc: 'More is better.' },
    ],
    returns: [],
  },
  declare_winner: {
    doc: 'Ends the mission with the result of a game, which expectations, the arena and the tuner then go by. Its outcome is a success, whoever won. The first ending is final.',
    parameters: [
      { name: 'side', type: 'string', optional: true, doc: "The winner's id; nil for a draw." },
      {
        name: 'scores',
        type: 'table',
        shape: 'table<string, number>',
        optional: true,
        doc: 'By the id of a side; more is better. A side that is left out keeps its score.',
      },
    ],
    returns: [],
  },
  heal: {
    doc: 'Gives back hit points. At full health, lost subsystems and seats work again too.',
    parameters: [idx, { name: 'points', type: 'number', optional: true, doc: 'How many; all if absent.' }],
    returns: [found],
  },
  rearm: {
    doc: 'Refills every station that was loaded, and the decoys.',
    parameters: [idx],
    returns: [found],
  },
  refuel: { doc: 'Fills the tanks.', parameters: [idx], returns: [found] },
} as const satisfies ModuleDescription['functions'];

const heading = { type: 'number', unit: 'degrees', doc: 'Clockwise from north.' } as const;

export const REFEREE_RECORDS = {
  Mission: {
    doc: 'The mission that is being flown.',
    extension: true,
    fields: {
      name: { type: 'string', doc: 'Its title.' },
      sides: { type: 'string[]', doc: 'The ids of its sides, by faction.' },
      objects: { type: 'MissionObject[]', doc: 'In the order of the file.' },
      data: { type: 'table', doc: 'Whatever its `data` key holds; empty without one.' },
    },
  },
  MissionObject: {
    doc: 'An object of the mission, as it starts.',
    extension: true,
    fields: {
      id: { type: 'string', doc: 'Its id.' },
      type: { type: 'string', doc: 'Its entity type.' },
      side: { type: 'string', doc: "Its side's id." },
      faction: { type: 'integer', doc: "Its side's number." },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it starts.' },
      heading,
      ai: { type: 'string?', doc: 'Its `ai:` line.' },
      idx: { type: 'integer?', doc: 'Its entity index, while it lives.' },
    },
  },
  SpawnOrder: {
    doc: 'What `sortie.spawn` creates.',
    extension: true,
    fields: {
      type: { type: 'string', doc: 'An entity id.' },
      pos: { type: 'Vector', unit: 'm', doc: 'A world position.' },
      heading: { ...heading, type: 'number?', doc: 'Clockwise from north; 0 if absent.' },
      side: { type: 'string?', doc: "A side's id; neutral if absent or unknown." },
      name: { type: 'string?', doc: 'One word. A name that the run has used gets `#` and a number.' },
      ai: { type: 'string?', doc: "An `ai:` line. If absent, the type's `ai_script`, or else a loiter." },
      speed: { type: 'number?', unit: 'm/s', doc: '120 if absent.' },
      loadout: { type: 'string[]?', doc: 'Weapon ids by station, as in a mission; `"-"` empties one.' },
      briefing: { type: 'any', doc: 'What `sortie.briefing` gives its script. Limited as a message is.' },
    },
  },
  Death: {
    doc: 'The end of an entity.',
    extension: true,
    fields: {
      idx: { type: 'integer', doc: 'The index that it had, which another may have by now.' },
      name: { type: 'string', doc: 'Its name, which no other ever has.' },
      faction: { type: 'integer', doc: 'Its side.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it died.' },
      cause: {
        type: 'string',
        choices: [...FATAL_CAUSES, 'departed'],
        doc: 'What ended it.',
      },
      by: { type: 'string?', doc: 'The name of its killer.' },
      by_faction: { type: 'integer?', doc: "Its killer's side." },
    },
  },
} as const satisfies Record<string, RecordDescription>;
