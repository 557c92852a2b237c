import { Flow } from '../../../../lua/analysis';
import type { Rule } from '../rule';

export const unreachable: Rule = {
  name: 'unreachable',
  summary: 'Code after a `break`, a `goto`, an endless loop, or branches that all return.',
  needsWholeFile: true,
  *check({ file }) {
    const flow = new Flow(file);
    for (const { statements } of file.all('block')) {
      for (let place = 0; place < statements.length; place++) {
        if (!flow.neverPasses(statements[place])) continue;
        const first = place + 1;
        while (place + 1 < statements.length && statements[place + 1].kind !== 'label') place++;
        if (place < first) continue;
        const span = { start: statements[first].start, end: statements[place].end };
        const fix = {
          title: 'Remove it',
          span: { start: statements[first - 1].end, end: span.end },
          text: '',
        };
        yield {
          span,
          severity: 'note',
          message: 'This can never run: the statement before it never goes on.',
          fix,
        };
      }
    }
  },
};
