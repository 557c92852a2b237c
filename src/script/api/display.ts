import type { ModuleDescription, RecordDescription } from './description';

/** The colours that have names, as 0xRRGGBB. They read on sky and ground alike. */
export const COLOURS = {
  red: 0xff5d5d,
  orange: 0xff9f43,
  yellow: 0xffd84d,
  green: 0x4ade80,
  cyan: 0x38d9e8,
  blue: 0x5b9dff,
  violet: 0xb78bff,
  white: 0xffffff,
  grey: 0x9aa4b2,
} as const;

const pos = { name: 'pos', type: 'Vector', unit: 'm', doc: 'A world position.' } as const;
const colour = {
  name: 'colour',
  type: 'string',
  optional: true,
  choices: Object.keys(COLOURS),
  doc: 'A name or `"#rrggbb"`; the side\'s colour if absent.',
} as const;

/** Showing and tuning. Showing never changes the flight. */
export const DISPLAY = {
  plot: {
    doc: 'Adds a value, for this tick, to a curve that the plots panel can show.',
    parameters: [
      { name: 'name', type: 'string', doc: "The curve's name." },
      { name: 'value', type: 'number', doc: 'Its value now.' },
    ],
    returns: [],
  },
  line: {
    doc: 'Draws a line in the view, for this tick.',
    parameters: [{ ...pos, name: 'from' }, { ...pos, name: 'to' }, colour],
    returns: [],
  },
  point: { doc: 'Marks a point in the view, for this tick.', parameters: [pos, colour], returns: [] },
  label: {
    doc: 'Writes text at a point in the view, for this tick.',
    parameters: [pos, { name: 'text', type: 'string', doc: 'One short line.' }, colour],
    returns: [],
  },
  weights: {
    doc: 'Shows how much the pilot wants each of its tasks, as bars. They stay until the next call.',
    parameters: [
      {
        name: 'tasks',
        type: 'table',
        shape: 'TaskWeight[]|table<string, number>',
        doc: 'A list of tasks, or weights by name.',
      },
      {
        name: 'active',
        type: 'string',
        optional: true,
        doc: 'The task being flown. If absent, the one marked `active`, or else the heaviest.',
      },
    ],
    returns: [],
  },
  mode: {
    doc: 'Names what the pilot is doing, over the craft and on the timeline. It stays until the next call.',
    parameters: [
      { name: 'name', type: 'string', doc: 'The mode.' },
      { name: 'submode', type: 'string', default: '', doc: 'The step within it.' },
      {
        name: 'reason',
        type: 'string',
        default: '',
        doc: 'Why. Only the call that changes the mode or submode sets it.',
      },
    ],
    returns: [],
  },
  board: {
    doc: 'Shows a small table on the page, such as a scoreboard. It stays until the next call with its title.',
    parameters: [
      { name: 'title', type: 'string', doc: "The table's title." },
      {
        name: 'rows',
        type: 'table',
        shape: '(string|number)[][]',
        optional: true,
        doc: 'Rows of cells, headings first. Nil removes the table.',
      },
    ],
    returns: [],
  },
  param: {
    doc: 'A number that a slider on the page sets. Called on each tick, it follows the slider in flight; called once as the script loads, moving the slider reruns.',
    parameters: [
      { name: 'name', type: 'string', doc: 'Scripts that use one name share one slider.' },
      { name: 'default', type: 'number', doc: 'The value until the slider is moved.' },
      { name: 'min', type: 'number', doc: "The slider's low end." },
      { name: 'max', type: 'number', doc: "The slider's high end." },
    ],
    returns: [{ type: 'number', doc: 'The present value.' }],
  },
} as const satisfies ModuleDescription['functions'];

export const DISPLAY_RECORDS = {
  TaskWeight: {
    doc: 'One bar of `sortie.weights`.',
    extension: true,
    fields: {
      name: { type: 'string', doc: "The task's name." },
      weight: { type: 'number', doc: 'How much the pilot wants it.' },
      active: { type: 'boolean?', doc: 'Whether it is being flown.' },
      parts: {
        type: 'table<string, number>?',
        doc: 'The base and bonuses that add up to the weight, by name.',
      },
      source: { type: 'function?', doc: 'The function that scored it, which the page can open.' },
    },
  },
} as const satisfies Record<string, RecordDescription>;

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
