import { type Check, fail, kind, pass, whenOver } from '../expectation';
import { names } from '../who';
import { listed, moment } from '../wording';

interface Memory {
  heard: number;
  tick: number | null;
  entity: number | null;
}

/** Lines that hold these texts are printed, in this order. Others may come between. */
export const printed = kind({
  key: 'printed',
  shape: { printed: names },
  read({ printed: texts }): Check<Memory> {
    const quoted = texts.map((text) => `"${text}"`);
    return {
      wording: `A script prints ${listed(quoted, 'and then')}`,
      remember: () => ({ heard: 0, tick: null, entity: null }),
      hear(memory, event) {
        if (event.kind !== 'log' || event.level !== 'print' || memory.heard === texts.length) return;
        if (event.text.includes(texts[memory.heard]))
          Object.assign(memory, { heard: memory.heard + 1, tick: event.tick, entity: event.entity });
      },
      rule(standing, { heard, tick, entity }) {
        if (heard === texts.length) return pass(`It did, at ${moment(tick!)}.`, { tick, entity });
        const detail = `${quoted[heard]} was not printed${heard > 0 ? ` after ${quoted[heard - 1]}` : ''}.`;
        return whenOver(standing, fail(detail, { tick, entity, credit: heard / texts.length }));
      },
    };
  },
});
