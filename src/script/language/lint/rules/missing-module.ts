import { nearestName } from '../../../../pack';
import { isProtected } from '../clues';
import { replaceWith, type Rule } from '../rule';

export const missingModule: Rule = {
  name: 'missing-module',
  summary: 'A `require` that finds nothing, or only a bundled module that the game would not find.',
  *check({ file }, library) {
    for (const { call, name } of file.requirements) {
      const lookup = library.module(name.value, file.pack, false);
      if (lookup.script === null) {
        const reached = library.scripts.filter(
          ({ pack }) => pack === file.pack || library.pack(pack)?.bundled,
        );
        const near = nearestName(
          name.value,
          reached.map((script) => script.name),
        );
        const fix = near ? replaceWith(name, JSON.stringify(near)) : undefined;
        yield { span: name, severity: isProtected(call) ? 'warning' : 'error', message: lookup.reason, fix };
      } else if (lookup.borrowed) {
        const message = `The game will not find "${name.value}", which is borrowed from the bundled pack "${lookup.script.pack}". Copy it in before you ship.`;
        yield { span: name, severity: 'note', message };
      }
    }
  },
};
