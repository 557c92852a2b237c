import type { ModuleDescription, RecordDescription } from './description';

const pos = { name: 'pos', type: 'Vector', unit: 'm', doc: 'A world position.' } as const;

/** The map, and what to keep clear of. */
export const NAVIGATION = {
  elevation: {
    doc: 'The height of the ground below any point, as a map would tell it.',
    parameters: [pos],
    returns: [{ type: 'number', unit: 'm', doc: 'Above sea level.' }],
  },
  path: {
    doc: "A low route over the mission's navigation graph, which keeps to valleys and, where it can, out of sight.",
    trap: 'A search is charged by the nodes and sight lines that it tries. Ask once and keep the answer.',
    parameters: [
      { ...pos, name: 'from' },
      { ...pos, name: 'to' },
      { name: 'height', type: 'number', unit: 'm', default: 150, doc: 'Above the ground.' },
      {
        name: 'hidden_from',
        type: 'table',
        shape: 'Lookout[]',
        optional: true,
        doc: 'The sensors to hide from.',
      },
    ],
    returns: [
      {
        type: 'Vector[]?',
        doc: 'A point for each node; nil if the mission has no graph, or it has no such route.',
      },
      { type: 'number', unit: 'm', doc: 'How much of the route a sensor can see.' },
    ],
  },
  hazards: {
    doc: 'The contacts to steer round: bombs, rockets, and whatever has `ai_avoid` in its definition. Those that the pilot has yet to react to are left out, and so are its own stores.',
    parameters: [],
    returns: [{ type: 'Hazard[]', doc: 'By rising index.' }],
  },
} as const satisfies ModuleDescription['functions'];

export const NAVIGATION_RECORDS = {
  Lookout: {
    doc: 'A sensor that a route hides from.',
    extension: true,
    fields: {
      pos: { type: 'Vector', unit: 'm', doc: 'Where it is.' },
      range: { type: 'number?', unit: 'm', doc: 'How far it sees; without limit if absent.' },
    },
  },
  Hazard: {
    doc: 'A contact that is dangerous to be near.',
    extension: true,
    fields: {
      idx: { type: 'integer', doc: 'Its entity index.' },
      pos: { type: 'Vector', unit: 'm', doc: 'Where it was last seen.' },
      vel: { type: 'Vector', unit: 'm/s', doc: 'Its velocity then.' },
      radius: { type: 'number', unit: 'm', doc: "A store's blast radius, or an entity's collision radius." },
    },
  },
} as const satisfies Record<string, RecordDescription>;
