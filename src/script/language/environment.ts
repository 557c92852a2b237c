// The API's description, in the terms that the analysis of Lua understands.
import {
  type Binding,
  byName,
  type Environment,
  functionOf,
  type FunctionType,
  type Parameter,
  readType,
  STANDARD_GLOBALS,
  type TableType,
  type Type,
} from '../../lua/analysis';
import {
  type Described,
  ENTRY_POINTS,
  type FunctionDescription,
  isOptional,
  MODULES,
  type ParameterDescription,
  RECORDS,
  type ValueDescription,
} from '../api';

const records = new Map<string, TableType>(
  Object.entries(RECORDS).map(([name, { fields }]) => [
    name,
    {
      kind: 'table',
      name,
      closed: true,
      fields: byName(Object.entries(fields).map(([field, value]) => bindValue(field, value))),
    },
  ]),
);

export const STATE = records.get('State')!;
export const CONTROLS = records.get('Controls')!;
export const QUATERNION = records.get('Quaternion')!;
export const VECTOR = records.get('Vector')!;

/** The keys that only something that flies would set. */
export const STICK = ['elevator', 'aileron', 'rudder', 'throttle'];

/** Good enough to complete from, but not closed: a wrong guess must not become a warning. */
function probablyState(): TableType {
  return { kind: 'table', name: STATE.name, fields: new Map(), inherits: () => STATE };
}

const apiGlobals = MODULES.flatMap((module) => {
  const functions = Object.entries(module.functions).map(([name, description]) =>
    bindFunction(name, { extension: module.extension, ...description }, module.name),
  );
  if (module.name === '') return functions;
  return bind(module.name, module, {
    kind: 'table',
    name: module.name,
    closed: true,
    fields: byName(functions),
  });
});

const yieldControls = bindFunction(
  'yield',
  {
    doc: 'Ends this tick, and returns on the next.',
    parameters: [
      { name: 'controls', type: 'table', shape: 'Controls', optional: true, doc: 'Neutral if absent.' },
    ],
    returns: ENTRY_POINTS.ai_main.parameters.map((parameter: ParameterDescription) => ({
      ...parameter,
      type: parameter.shape ?? parameter.type,
    })),
  },
  'coroutine',
  { native: false, variadic: true },
);

export const ENVIRONMENT: Environment = {
  globals: byName([...STANDARD_GLOBALS, ...apiGlobals]),
  records,
  entryPoints: byName(
    Object.entries(ENTRY_POINTS).map(([name, description]) => bindFunction(name, description)),
  ),
  coroutine: { entryPoint: 'ai_main', yield: yieldControls },
  guessParameter: (name) => (name === 'state' ? probablyState() : undefined),
  guessTable: (fields) => (STICK.filter((key) => fields.has(key)).length >= 2 ? CONTROLS : undefined),
};

/** A value's type as LuaLS writes it. */
export function writtenType(value: ValueDescription | ParameterDescription): string {
  return ('shape' in value && value.shape) || value.type;
}

function bind(name: string, { doc, trap, extension }: Described, type: Type): Binding {
  return { name, doc, trap, extension, type: () => type };
}

function bindValue(name: string, value: ValueDescription): Binding {
  const { doc, trap, extension, unit, choices } = value;
  const written = writtenType(value);
  const spelt = choices
    ? written.replace('string', `(${choices.map((choice) => `"${choice}"`).join('|')})`)
    : written;
  let type: Type | undefined;
  const read = () => readType(spelt.replace(/^\((.*)\)\??$/, '$1'), (record) => records.get(record));
  return { name, doc, trap, extension, unit, written, type: () => (type ??= read()) };
}

function bindFunction(
  name: string,
  description: FunctionDescription,
  module = '',
  traits: Partial<FunctionType> = { native: true },
): Binding {
  const parameters = description.parameters.map((parameter): Parameter => ({
    ...bindValue(parameter.name, parameter),
    optional: isOptional(parameter),
    default: JSON.stringify(parameter.default),
  }));
  const results = description.returns.map((result) => bindValue('', result));
  const type = { ...functionOf(parameters, results), ...traits };
  type.provided = bind(module ? `${module}.${name}` : name, description, type);
  return bind(name, description, type);
}
