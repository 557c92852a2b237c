import type { CommandHelp } from '../../../sim';

interface Offer {
  /** The line with this offer taken. */
  readonly line: string;
  readonly label: string;
}

export interface Completion {
  readonly offers: readonly Offer[];
  /** The command that the line has named. */
  readonly command?: CommandHelp;
}

/** What could come next on a line of the admin console. An entity is offered by name, and entered by index. */
export function complete(
  line: string,
  commands: readonly CommandHelp[],
  entities: readonly { readonly index: number; readonly name: string }[],
): Completion {
  const words = line.trimStart().split(/\s+/);
  const command = commands.find(({ name }) => name === words[0].toLowerCase());

  /** The last `count` words are the start of what is offered. */
  function offering(choices: readonly (string | { word: string; label: string })[], count = 1): Completion {
    const typed = words.slice(-count).join(' ').toLowerCase();
    const offers = choices
      .map((choice) => (typeof choice === 'string' ? { word: choice, label: choice } : choice))
      .filter(
        ({ label }) =>
          label.toLowerCase().startsWith(typed) ||
          label
            .toLowerCase()
            .split(/[:_ ]/)
            .some((part) => part.startsWith(typed)),
      )
      .map(({ word, label }) => ({ label, line: [...words.slice(0, -count), word].join(' ') }));
    return { offers, command };
  }

  if (words.length === 1) return offering(commands.map(({ name }) => name));
  if (!command) return { offers: [] };

  const options = command.parameters.filter(({ name }) => name.startsWith('--'));
  const unfilled = command.parameters.filter((parameter) => !options.includes(parameter));
  for (let place = 1; place < words.length - 1; place++) {
    const option = options.find(({ name }) => name === words[place]);
    if (!option) unfilled.shift();
    else if (option.kind === 'line') return offering(option.choices, words.length - 1 - place);
    else if (option.kind !== 'switch' && ++place === words.length - 1) return offering(option.choices);
  }
  const [next] = unfilled;
  if (!next)
    return offering(options.map(({ name }) => name).filter((name) => !words.slice(0, -1).includes(name)));
  if (next.kind !== 'entity') return offering(next.choices);
  return offering(entities.map(({ index, name }) => ({ word: `${index}`, label: `${index}:${name}` })));
}
