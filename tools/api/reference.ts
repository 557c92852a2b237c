import {
  type Described,
  ENTRY_POINTS,
  type FunctionDescription,
  isOptional,
  MODULES,
  type ModuleDescription,
  type ParameterDescription,
  type RecordDescription,
  RECORDS,
  type ValueDescription,
} from '../../src/script/api';
import { writtenType } from '../../src/script/language/environment';
import { table } from './markdown';

const ONLY_HERE = '_Only in Sortie._';

const INTRODUCTION = `# Lua API reference

All that a script can use beyond Lua's own \`math\`, \`string\`, \`table\` and \`coroutine\`. Arguments in brackets may be
left out, or be \`nil\` to reach a later one. What is marked ${ONLY_HERE.replace('.', '')} is absent in the game and in strict mode.`;

/** The reference page, as Markdown. */
export function apiReference(): string {
  const contents = [
    ['[Entry points](#entry-points)', 'The function that a script defines.'],
    ...MODULES.map((module) => [`[${titleOf(module)}](#${module.name || 'globals'})`, module.doc]),
    ['[Tables](#tables)', Object.keys(RECORDS).map(linkTo).join(', ')],
  ];
  return [
    INTRODUCTION,
    table(['Section', 'Holds'], contents),
    '## Entry points',
    ...Object.entries(ENTRY_POINTS).flatMap(([name, entryPoint]) => functionSection(name, entryPoint)),
    ...MODULES.flatMap(moduleSection),
    '## Tables',
    ...Object.entries(RECORDS).flatMap(([name, record]) => recordSection(name, record)),
  ].join('\n\n');
}

function titleOf({ name }: ModuleDescription): string {
  return name ? `\`${name}\`` : 'Globals';
}

function moduleSection(module: ModuleDescription): string[] {
  const prefix = module.name && `${module.name}.`;
  const functions = Object.entries(module.functions);
  return [
    `## ${titleOf(module)}`,
    ...prose(module),
    functions.map(([name]) => `[\`${name}\`](#${module.name}${name})`).join(' · '),
    ...functions.flatMap(([name, description]) => functionSection(prefix + name, description)),
  ];
}

function functionSection(name: string, description: FunctionDescription): string[] {
  const { parameters, returns, groundTruth } = description;
  const list = parameters.map((parameter) =>
    isOptional(parameter) ? `[${parameter.name}]` : parameter.name,
  );
  const rows = [
    ...parameters.map((parameter) => rowOf(`\`${parameter.name}\``, parameter)),
    ...returns.map((result) => rowOf('Returns', result)),
  ];
  return [
    `### \`${name}\``,
    `\`\`\`lua\n${name}(${list.join(', ')})\n\`\`\``,
    ...prose(description),
    ...(groundTruth ? ['It sees past the sensors: fair in a referee, cheating in a pilot.'] : []),
    ...(rows.length > 0 ? [table(['Name', 'Type', 'Meaning'], rows)] : []),
  ];
}

function recordSection(name: string, record: RecordDescription): string[] {
  const rows = Object.entries(record.fields).map(([field, value]) => rowOf(`\`${field}\``, value));
  return [`### ${name}`, ...prose(record), table(['Field', 'Type', 'Meaning'], rows)];
}

function prose({ doc, trap, extension }: Described): string[] {
  return [extension ? `${doc} ${ONLY_HERE}` : doc, ...(trap ? [`> **Trap:** ${trap}`] : [])];
}

function rowOf(name: string, value: ValueDescription | ParameterDescription): string[] {
  const written = writtenType(value);
  const record = /^\w+/.exec(written)?.[0] ?? '';
  const type = record in RECORDS ? `[\`${written}\`](#${record.toLowerCase()})` : `\`${written}\``;
  const meaning = [
    value.doc,
    value.choices && `One of ${value.choices.map((choice) => `\`"${choice}"\``).join(', ')}.`,
    'default' in value && `Default \`${JSON.stringify(value.default)}\`.`,
    value.trap && `**Trap:** ${value.trap}`,
    value.extension && ONLY_HERE,
  ];
  return [name, value.unit ? `${type}, ${value.unit}` : type, meaning.filter(Boolean).join(' ')];
}

function linkTo(record: string): string {
  return `[${record}](#${record.toLowerCase()})`;
}
