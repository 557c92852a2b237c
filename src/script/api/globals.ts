import type { FunctionDescription, ModuleDescription } from './description';

const strength = { type: 'number', unit: '0..1' } as const;
const duration = { name: 'duration_ms', type: 'number', unit: 'ms', doc: 'At most 5000.' } as const;

export const GLOBALS = {
  name: '',
  doc: 'Sensing, modules and the gamepad.',
  functions: {
    detected_contacts: {
      doc: "What this entity's own sensors hold: friends, ground units and missiles as well as enemies.",
      parameters: [],
      returns: [{ type: 'Contact[]', doc: 'At most 32, by rising `idx`.' }],
    },
    nearby_entities: {
      doc: 'Every live entity, this one included, in the 10 km cells of world XZ that a square touches.',
      trap: 'There is no distance test and Y plays no part, so filter the result.',
      groundTruth: true,
      parameters: [
        { name: 'cx', type: 'number', unit: 'm', doc: "World X of the square's centre." },
        { name: 'cz', type: 'number', unit: 'm', doc: "World Z of the square's centre." },
        { name: 'radius', type: 'number', unit: 'm', doc: "Half the square's side." },
      ],
      returns: [{ type: 'Nearby[]', doc: 'Not ordered by distance.' }],
    },
    get_entity: {
      doc: 'The true state of any live entity, seen or not.',
      groundTruth: true,
      parameters: [{ name: 'idx', type: 'integer', doc: 'An entity index.' }],
      returns: [{ type: 'State?', doc: 'Nil for an unknown or dead index.' }],
    },
    require: {
      doc: "Loads a module: the file `ai/<name>.lua` of this script's pack. The two share their globals.",
      trap: 'Unlike standard Lua, it remembers no module, so two calls give two separate copies. Call it once, at the top.',
      parameters: [{ name: 'name', type: 'string', doc: 'The file stem. A dot is not a folder.' }],
      returns: [{ type: 'any', doc: 'All that the file returns.' }],
    },
    rumble: {
      doc: "Runs the gamepad's two main motors.",
      parameters: [
        { ...strength, name: 'low_freq', doc: 'The heavy motor.' },
        { ...strength, name: 'high_freq', doc: 'The light motor.' },
        duration,
      ],
      returns: [],
    },
    rumble_triggers: {
      doc: 'Runs the trigger motors of a pad that has them.',
      parameters: [
        { ...strength, name: 'left', doc: 'The left trigger.' },
        { ...strength, name: 'right', doc: 'The right trigger.' },
        duration,
      ],
      returns: [],
    },
    stop_rumble: { doc: 'Stops every motor now.', parameters: [], returns: [] },
  },
} as const satisfies ModuleDescription;

const TICK_PARAMETERS = [
  { name: 'state', type: 'table', shape: 'State', doc: 'This entity, now.' },
  { name: 'tick', type: 'integer', doc: "The world's tick counter, not the script's age." },
  { name: 'dt', type: 'number', unit: 's', doc: 'Always 1/60.' },
] as const;

/** The global functions that a script defines. It needs one of them. */
export const ENTRY_POINTS = {
  compute_control: {
    doc: 'Called on every tick. An error, or a result that is no table, gives neutral controls for that tick.',
    parameters: TICK_PARAMETERS,
    returns: [{ type: 'Controls', doc: 'The controls for this tick.' }],
  },
  ai_main: {
    doc: "Runs as a coroutine, in place of `compute_control`. `coroutine.yield(controls)` ends a tick, and returns the next tick's `state`, `tick` and `dt`.",
    trap: 'Once it returns or raises, the controls are neutral for good.',
    parameters: TICK_PARAMETERS,
    returns: [],
  },
} as const satisfies Record<string, FunctionDescription>;
