import { type Binding, type FunctionType, type Parameter, spell } from '../../../lua/analysis';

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
export function headingOf(binding: Binding): string {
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
export function summaryOf(binding: Binding | Parameter): string {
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
