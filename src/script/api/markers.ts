import type { ModuleDescription, RecordDescription } from './description';

export const MARKERS = {
  marker: {
    doc: 'Shows a flag, a goal or a base in the view. It stays until the next call with its name.',
    parameters: [
      { name: 'name', type: 'string', doc: 'Tells it from the other markers of this script.' },
      { name: 'marker', type: 'table', shape: 'Marker', optional: true, doc: 'Nil removes it.' },
    ],
    returns: [],
  },
} as const satisfies ModuleDescription['functions'];

export const MARKER_RECORDS = {
  Marker: {
    doc: 'What `sortie.marker` shows.',
    extension: true,
    fields: {
      pos: { type: 'Vector', unit: 'm', doc: 'A world position.' },
      idx: { type: 'integer?', doc: 'An entity that it rides on in place of `pos`, while that lives.' },
      text: { type: 'string?', doc: 'Its caption; the name if absent.' },
      faction: { type: 'integer?', doc: 'The side whose colour it has; neutral if absent.' },
      flag: { type: 'boolean?', doc: 'Whether to draw a flag.' },
      radius: { type: 'number?', unit: 'm', doc: 'Draws a ring of this size, on a stalk from the ground.' },
    },
  },
} as const satisfies Record<string, RecordDescription>;
