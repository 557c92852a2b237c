import type { StringLiteral } from '../../../../lua/analysis';
import { nearestName } from '../../../../pack';
import { replaceWith, type Rule } from '../rule';

export const unknownChoice: Rule = {
  name: 'unknown-choice',
  summary: 'A string that is not one of those that an argument or a field can be.',
  *check({ file, expectations }) {
    for (const node of file.all('string')) {
      const expected = expectations.of(node);
      const choices = expected?.kind === 'string' ? expected.choices : undefined;
      // A colour can also be given in hexadecimal.
      if (!choices || choices.includes(node.value) || /^#[\da-f]{6}$/i.test(node.value)) continue;
      // A variable may be given other strings later.
      if (node.parent?.kind !== 'call' && !isComparedWithResult(node)) continue;
      const near = nearestName(node.value, choices);
      const message = `${file.textOf(node)} is not one of ${choices.map((choice) => `"${choice}"`).join(', ')}.`;
      yield {
        span: node,
        severity: 'warning',
        message,
        fix: near ? replaceWith(node, `"${near}"`) : undefined,
      };
    }
  },
};

function isComparedWithResult({ parent }: StringLiteral): boolean {
  return (
    parent?.kind === 'binary' &&
    [parent.left, parent.right].some(({ kind }) => kind === 'call' || kind === 'member')
  );
}
