import {
  type Analysis,
  type Binding,
  fieldOf,
  type FunctionType,
  type Identifier,
  type Name,
  type Node,
  type Parameter,
  sourceOf,
  spell,
  type Table,
  wordAt,
} from '../../../lua/analysis';
import { type Range, rangeOf } from '../project';

/** `name(a: T, b?: T): R`, with the span of each parameter in it. */
export function signatureOf(
  name: string,
  type: FunctionType,
  parameters = type.parameters,
): { label: string; spans: [number, number][] } {
  let label = `${name}(`;
  const spans = [...parameters.map(spellParameter), ...(type.variadic ? ['...'] : [])].map(
    (text, place): [number, number] => {
      label += place > 0 ? `, ${text}` : text;
      return [label.length - text.length, label.length];
    },
  );
  const results =
    type.results.length > 0 ? type.results.map(typeTextOf) : type.result(0) ? [spell(type.result(0))] : [];
  return { label: `${label})${results.length > 0 ? `: ${results.join(', ')}` : ''}`, spans };
}

export function typeTextOf(binding: Binding): string {
  return binding.written ?? spell(binding.type());
}

/** One line of code that says what a name is. */
function headingOf(binding: Binding): string {
  const type = binding.type();
  if (type?.kind !== 'function') return `${binding.name}: ${typeTextOf(binding)}`;
  return `function ${signatureOf(type.provided?.name ?? binding.name, type).label}`;
}

/** Markdown: what it is, in what unit, what it takes and gives, and its trap. */
export function documentationOf(binding: Binding): string {
  const type = binding.type();
  const isFunction = type?.kind === 'function';
  const subject = (isFunction && !binding.doc && type.provided) || binding;
  const details = isFunction
    ? [
        ...type.parameters.map((parameter) => [`\`${parameter.name}\``, summaryOf(parameter)]),
        ...type.results.map((result) => ['Returns', summaryOf(result)]),
      ]
    : [];
  return paragraphs(
    summaryOf(subject),
    details.flatMap(([name, summary]) => (summary ? `- ${name}: ${summary}` : [])).join('\n'),
    subject.trap && `**Trap:** ${subject.trap}`,
    subject.extension && '*Only in Sortie: absent in the game and in strict mode.*',
  );
}

/** A value's description, with its unit, choices and default. */
function summaryOf(binding: Binding | Parameter): string {
  const type = binding.type();
  const item = type?.kind === 'table' && !type.name ? type.element?.() : type;
  const choices = item?.kind === 'string' ? item.choices : undefined;
  return [
    binding.doc,
    binding.unit && (binding.unit.includes('..') ? `Range ${binding.unit}.` : `In ${binding.unit}.`),
    choices && `One of ${choices.map((choice) => `\`"${choice}"\``).join(', ')}.`,
    'default' in binding && binding.default !== undefined && `Default \`${binding.default}\`.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function spellParameter(parameter: Parameter): string {
  const type = typeTextOf(parameter);
  // A parameter with no annotation is not known to be optional, only not known to be needed.
  const mark = parameter.optional && parameter.written !== undefined && !type.endsWith('?') ? '?' : '';
  return type === 'any' && parameter.written === undefined
    ? parameter.name
    : `${parameter.name}${mark}: ${type}`;
}

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}

export interface Hover {
  range: Range;
  /** A line of Lua. */
  heading: string;
  /** Markdown. It can hold a script's own comments, so show it as untrusted. */
  documentation: string;
}

export function hoverAt(analysis: Analysis, offset: number): Hover | null {
  const word = wordAt(analysis, offset);
  const binding = word && (expectedField(analysis, word) ?? analysis.bindingOf(word));
  if (!binding) return null;
  const heading = headingOf(binding) + constantOf(analysis, word);
  return { range: rangeOf(analysis.file, word), heading, documentation: documentationOf(binding) };
}

/** For a key of a control table, the API's account of that control says more than the script's own. */
function expectedField(analysis: Analysis, { parent, name, kind }: Name | Identifier): Binding | undefined {
  if (kind !== 'identifier') return undefined;
  const table =
    parent?.kind === 'member' ? parent.object : parent?.kind === 'field' && (parent.parent as Table);
  const type = table ? analysis.typeOf(table) : undefined;
  return type?.kind === 'table' ? fieldOf(type.expected?.(), name) : undefined;
}

/** ` = 3000`, for a local that is only ever that. */
function constantOf({ file }: Analysis, { variable }: Name | Identifier): string {
  const source = variable && !variable.reassigned ? sourceOf(variable.declaration) : undefined;
  const text = source?.result === 0 ? file.textOf(source.value) : '';
  return /^(-?[\d.]\w*(\.\w*)?|"[^"\n]{0,40}"|true|false)$/.test(text) ? ` = ${text}` : '';
}

export interface Signature {
  label: string;
  /** Markdown, as is each parameter's. */
  documentation: string;
  parameters: { span: [number, number]; documentation: string }[];
  /** The place of the argument at the cursor, from 0. */
  active: number;
}

/** The innermost known call whose arguments hold an offset. */
export function signatureAt(analysis: Analysis, offset: number): Signature | null {
  let node: Node | undefined = analysis.file.nodeAt(offset);
  for (; node && node.kind !== 'block'; node = node.parent) {
    const call = node.parent;
    if (call?.kind !== 'call' || call.callee === node) continue;
    const invocation = analysis.expectations.invocationOf(call);
    if (!invocation) continue;

    const { type, parameters } = invocation;
    const { label, spans } = signatureOf(
      type.provided?.name ?? analysis.file.textOf(call.callee),
      type,
      parameters,
    );
    const place = call.arguments.findIndex((argument) => argument === node);
    return {
      label,
      documentation: (type.provided ?? analysis.bindingOf(call.callee))?.doc ?? '',
      parameters: spans.map((span, index) => ({
        span,
        documentation: parameters[index] ? summaryOf(parameters[index]) : '',
      })),
      active: type.variadic ? Math.min(place, spans.length - 1) : place,
    };
  }
  return null;
}
