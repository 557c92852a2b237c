import {
  type Analysis,
  ancestryOf,
  type Binding,
  type Expression,
  KEYWORDS,
  type Member,
  type Name,
  requiredName,
  type StringLiteral,
  type Table,
  type Type,
  variablesAt,
} from '../../../lua/analysis';
import type { Library } from '../../../pack';
import { ENVIRONMENT } from '../environment';
import { documentationOf, signatureOf, typeTextOf } from './help';

/** In the snippet syntax of TextMate, which editors share. */
export interface Snippet {
  label: string;
  detail: string;
  body: string;
}

/** Offered wherever a statement can start. */
const SNIPPETS: readonly Snippet[] = [
  {
    label: 'compute_control',
    detail: 'the entry point, called on every tick',
    body: '---@param state State\n---@return Controls\nfunction compute_control(state, tick, dt)\n\t$0\n\treturn { throttle = 0.8 }\nend',
  },
  {
    label: 'ai_main',
    detail: 'the entry point, as a coroutine',
    body: '---@param state State\nfunction ai_main(state)\n\twhile true do\n\t\t$0\n\t\tstate = coroutine.yield({ throttle = 0.8 })\n\tend\nend',
  },
  {
    label: 'for contacts',
    detail: 'each enemy that the pilot has noticed',
    body: 'for _, contact in ipairs(detected_contacts()) do\n\tif contact.reacted and contact.faction ~= 0 and contact.faction ~= state.faction then\n\t\t$0\n\tend\nend',
  },
  {
    label: 'return steering',
    detail: 'turn to a point and hold an altitude',
    body:
      'local turn = guidance.heading_error(state.quat, state.pos, ${1:target})\nreturn {\n' +
      '\taileron = guidance.turn_aileron(state.quat, state.pos, turn),\n' +
      '\trudder = guidance.rudder_to_coordinate(guidance.sideslip(state.quat, state.vel)),\n' +
      '\televator = guidance.elevator_for_altitude_hold(state.quat, state.pos, state.vel, ${2:3000}, nil, 0.4),\n' +
      '\tthrottle = ${3:0.8},\n}',
  },
  { label: 'timer', detail: 'do something later', body: 'world.timer(${1:10}, function()\n\t$0\nend)' },
  {
    label: 'on_trigger',
    detail: 'do something when a condition first holds',
    body: 'world.on_trigger(function()\n\treturn ${1:true}\nend, function()\n\t$0\nend)',
  },
  {
    label: 'local require',
    detail: 'load a module',
    body: 'local ${1:autopilot} = require("${1:autopilot}")',
  },
  { label: 'local function', detail: 'a function', body: 'local function ${1:name}($2)\n\t$0\nend' },
  {
    label: 'for ipairs',
    detail: 'each element of a list',
    body: 'for ${1:_}, ${2:item} in ipairs(${3:list}) do\n\t$0\nend',
  },
  {
    label: 'for pairs',
    detail: 'each field of a table',
    body: 'for ${1:key}, ${2:value} in pairs(${3:fields}) do\n\t$0\nend',
  },
  { label: 'for range', detail: 'count', body: 'for ${1:i} = ${2:1}, ${3:10} do\n\t$0\nend' },
  { label: 'if then', detail: 'a condition', body: 'if ${1:true} then\n\t$0\nend' },
  { label: 'while do', detail: 'a loop', body: 'while ${1:true} do\n\t$0\nend' },
];

/** Put in at the cursor before parsing, so that `state.` or `{ a = 1, }` has a word where one is about to be. */
export const CURSOR = '__cursor';

export interface Completion {
  label: string;
  kind: 'variable' | 'field' | 'function' | 'module' | 'keyword' | 'choice' | 'snippet';
  detail?: string;
  /** Markdown. */
  documentation?: string;
  /** What to insert, if not the label. A snippet's is in snippet syntax. */
  text?: string;
}

export interface Completions {
  /** The likeliest first. */
  items: Completion[];
  /** How many characters before the cursor they replace. */
  typed: number;
}

/** What could be written at `offset`, in a file that has `CURSOR` there. */
export function complete(analysis: Analysis, library: Library, offset: number): Completions {
  const node = analysis.file.nodeAt(offset + 1);
  const parent = node?.parent;
  if (node?.kind === 'string')
    return { items: strings(analysis, library, node), typed: offset - node.start - 1 };
  const typed = node ? offset - node.start : 0;
  if (node?.kind === 'name') return { items: names(analysis, node), typed };
  if (node?.kind !== 'identifier') return { items: [], typed: 0 };
  if (parent?.kind === 'member') return { items: members(analysis, parent), typed };
  if (parent?.kind === 'field') return { items: keys(analysis, parent.parent as Table), typed };
  if (parent?.kind !== 'goto') return { items: [], typed };
  const labels = new Set(analysis.file.all('label').map(({ name }) => name.name));
  return { items: [...labels].map((label) => ({ label, kind: 'variable' })), typed };
}

function members(analysis: Analysis, { object, method }: Member): Completion[] {
  const type = analysis.typeOf(object);
  const owner = type?.kind === 'string' ? ENVIRONMENT.globals.get('string')!.type() : type;
  const expected = owner?.kind === 'table' ? owner.expected?.() : undefined;
  const fields = distinct([...fieldsOf(expected), ...fieldsOf(owner)]).map(itemOf);
  if (type) return method ? fields.filter(({ kind }) => kind === 'function') : fields;

  // Of an unknown table, offer what the script reads from anything spelt the same.
  const { file } = analysis;
  const spelt = file.textOf(object);
  const alike = file
    .all('member')
    .filter(
      (other) =>
        other.object.end - other.object.start === spelt.length && file.textOf(other.object) === spelt,
    );
  const seen = new Set(alike.map(({ name }) => name.name).filter((name) => name && !name.includes(CURSOR)));
  return [...seen].map((label) => ({ label, kind: 'field' }));
}

/** The fields that a table is expected to have and does not have yet. */
function keys(analysis: Analysis, table: Table): Completion[] {
  const type = analysis.typeOf(table);
  const present = new Set(table.fields.map(({ name }) => name?.name));
  const expected = type?.kind === 'table' ? fieldsOf(type.expected?.()) : [];
  return distinct(expected.filter(({ name }) => !present.has(name))).map(itemOf);
}

function names(analysis: Analysis, node: Name): Completion[] {
  const { file } = analysis;
  const parent = node.parent!;
  if (parent.kind === 'function-assignment') return [...ENVIRONMENT.entryPoints.values()].map(itemOf);
  if (parent.kind === 'field' && !parent.name && !parent.key) {
    const wanted = keys(analysis, parent.parent as Table);
    if (wanted.length > 0) return wanted.map((item) => ({ ...item, text: `${item.label} = ` }));
  }

  const globals = analysis.withModules().flatMap((module) => [...module.file.assignedGlobals.keys()]);
  const bindings = [
    ...variablesAt(file, node.start)
      .map((variable) => analysis.variable(variable))
      .reverse(),
    ...globals.map((name) => analysis.global(name)),
    ...[...ENVIRONMENT.globals.values()].reverse(),
  ];
  return [
    ...choicesFor(analysis, node).map((choice): Completion => ({ label: `"${choice}"`, kind: 'choice' })),
    ...distinct(bindings.filter((binding) => binding !== undefined)).map(itemOf),
    ...[...KEYWORDS].map((label): Completion => ({ label, kind: 'keyword' })),
    ...(startsStatement(analysis, node) ? SNIPPETS : [])
      .filter(({ label }) => !(ENVIRONMENT.entryPoints.has(label) && file.assignedGlobals.has(label)))
      .map(({ label, detail, body }): Completion => ({ label, kind: 'snippet', detail, text: body })),
  ];
}

function startsStatement({ file }: Analysis, { start, parent }: Name): boolean {
  const before = file.text.slice(file.lines.startOf(file.lines.lineAt(start)), start);
  return parent?.kind === 'expression' && before.trim() === '';
}

function strings(analysis: Analysis, library: Library, node: StringLiteral): Completion[] {
  const { file, expectations } = analysis;
  const call = node.parent?.kind === 'call' ? node.parent : undefined;
  if (call && requiredName(call) === node) {
    const others = library.scripts.filter(({ pack, path }) => pack !== file.pack || path !== file.path);
    const reached = others.filter(
      ({ name, pack }) => library.module(name, file.pack, false).script?.pack === pack,
    );
    // A script that flies is not there to be required.
    const modules = reached.filter(({ text }) => !/^function (compute_control|ai_main)\b/m.test(text));
    return modules.map(({ name, pack, path }) => ({
      label: name,
      kind: 'module',
      detail: `${pack}/${path}`,
    }));
  }

  const parameter = call && expectations.invocationOf(call)?.parameters[call.arguments.indexOf(node)];
  const catalog = library.catalog(file.pack);
  const ids: Record<string, () => readonly string[]> = {
    type_id: () => catalog.names('entity'),
    airport_id: () => catalog.airports.map(({ id }) => id),
  };
  const labels =
    parameter && Object.hasOwn(ids, parameter.name) ? ids[parameter.name]() : choicesFor(analysis, node);
  return labels.map((label) => ({ label, kind: 'choice' }));
}

function choicesFor({ expectations }: Analysis, node: Expression): readonly string[] {
  const expected = expectations.of(node);
  return (expected?.kind === 'string' && expected.choices) || [];
}

function fieldsOf(type: Type | undefined): Binding[] {
  return ancestryOf(type).flatMap(({ fields }) =>
    [...fields.values()].filter(({ name }) => !name.startsWith('__')),
  );
}

/** The first of each name, leaving out the word that is being typed. */
function distinct(bindings: Binding[]): Binding[] {
  const seen = new Set(['']);
  return bindings.filter(({ name }) => !name.includes(CURSOR) && !seen.has(name) && seen.add(name));
}

function itemOf(binding: Binding): Completion {
  const type = binding.type();
  const documentation = documentationOf(binding);
  if (type?.kind === 'function') {
    return { label: binding.name, kind: 'function', detail: signatureOf('', type).label, documentation };
  }
  const isLibrary = ENVIRONMENT.globals.get(binding.name) === binding && type?.kind === 'table';
  const isVariable = binding.origin && (binding.origin.span as Partial<Name>).variable;
  const detail = isLibrary ? undefined : [typeTextOf(binding), binding.unit].filter(Boolean).join(', ');
  return {
    label: binding.name,
    kind: isLibrary ? 'module' : isVariable ? 'variable' : 'field',
    detail,
    documentation,
  };
}
