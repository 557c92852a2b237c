import type { ModuleDescription, RecordDescription } from './description';

/** How scripts, which share no variables, tell each other things. */
export const RADIO = {
  say: {
    doc: 'Speaks a line on the radio, for people to read in the console. No script hears it.',
    parameters: [{ name: 'text', type: 'string', doc: 'One short line.' }],
    returns: [],
  },
  send: {
    doc: 'Sends a copy of some data to other scripts, which can receive it from the next tick on. Range and terrain play no part.',
    parameters: [
      { name: 'topic', type: 'string', doc: 'What it is about.' },
      {
        name: 'data',
        type: 'any',
        optional: true,
        doc: 'A number, string or boolean, or tables of them: 4,000 keys and values at most, 16 deep.',
      },
      {
        name: 'to',
        type: 'any',
        shape: 'integer|string',
        optional: true,
        doc: 'An entity index, the id of a side, or `"all"`. The sender\'s own side if absent.',
      },
    ],
    returns: [{ type: 'boolean', doc: 'False if there is no such entity or side, or the air is full.' }],
  },
  receive: {
    doc: 'The messages that have come since the last call. One that waits for more than 10 s is lost.',
    parameters: [],
    returns: [{ type: 'Message[]', doc: 'Oldest first. Of a flood, the rest waits for the next call.' }],
  },
} as const satisfies ModuleDescription['functions'];

export const RADIO_RECORDS = {
  Message: {
    doc: 'What another script passed to `sortie.send`.',
    extension: true,
    fields: {
      topic: { type: 'string', doc: 'What it is about.' },
      data: { type: 'any', doc: "The listener's own copy." },
      from: { type: 'integer', doc: "The sender's entity index." },
      name: { type: 'string', doc: "The sender's name." },
      faction: { type: 'integer', doc: "The sender's side." },
    },
  },
} as const satisfies Record<string, RecordDescription>;
