import {
  type Described,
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

const ONLY_HERE = 'Only in Sortie.';

/** The API as a definition file for lua-language-server. */
export function apiStubs(): string {
  const blocks = [
    ['---@meta', '-- The API that scripts see, for lua-language-server. Made by `npm run generate`.'],
    ...Object.entries(RECORDS).map(([name, record]) => recordStub(name, record)),
    ...MODULES.flatMap(moduleStubs),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function recordStub(name: string, record: RecordDescription): string[] {
  const fields = Object.entries(record.fields).map(([field, value]) => {
    const type = typeOf(value);
    const optional = type.endsWith('?');
    return `---@field ${field}${optional ? '?' : ''} ${optional ? type.slice(0, -1) : type} # ${remarkOn(value)}`;
  });
  return [...comment(record), `---@class ${name}`, ...fields];
}

function moduleStubs(module: ModuleDescription): string[][] {
  const { name } = module;
  // The language server has its own `require`, which follows the name to the module.
  const functions = Object.entries(module.functions)
    .filter(([member]) => member !== 'require')
    .map(([member, description]) => functionStub(name ? `${name}.${member}` : member, description));
  return name ? [[...comment(module), `${name} = {}`], ...functions] : functions;
}

function functionStub(name: string, description: FunctionDescription): string[] {
  const { parameters, returns } = description;
  return [
    ...comment(description),
    ...parameters.map(
      (each) => `---@param ${each.name}${isOptional(each) ? '?' : ''} ${typeOf(each)} # ${remarkOn(each)}`,
    ),
    ...returns.map((each) => `---@return ${typeOf(each)} # ${remarkOn(each)}`),
    `function ${name}(${parameters.map((each) => each.name).join(', ')}) end`,
  ];
}

function typeOf(value: ValueDescription | ParameterDescription): string {
  const written = writtenType(value);
  if (!value.choices) return written;
  const choices = value.choices.map((choice) => `"${choice}"`);
  // A colour can also be given in hexadecimal.
  const union = [...choices, ...('name' in value && value.name === 'colour' ? ['string'] : [])].join('|');
  return written.replace('string', written.includes('[]') ? `(${union})` : union);
}

function comment({ doc, trap, extension }: Described): string[] {
  const paragraphs = [doc, trap && `**Trap:** ${trap}`, extension && ONLY_HERE].filter(Boolean);
  return paragraphs.flatMap((paragraph, place) => [...(place > 0 ? ['---'] : []), `--- ${paragraph}`]);
}

function remarkOn(value: ValueDescription | ParameterDescription): string {
  const parts = [
    value.unit && `(${value.unit})`,
    value.doc,
    'default' in value && `Default ${JSON.stringify(value.default)}.`,
    value.trap && `**Trap:** ${value.trap}`,
    value.extension && ONLY_HERE,
  ];
  return parts.filter(Boolean).join(' ');
}
