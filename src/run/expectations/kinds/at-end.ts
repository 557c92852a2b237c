import { type Check, fail, kind, pass, whenOver } from '../expectation';
import { Gauge, GAUGE_SHAPE, type Reading, valueName } from '../gauge';
import { creditFor } from '../range';

export const atEnd = kind({
  key: 'at_end',
  shape: { at_end: valueName, ...GAUGE_SHAPE },
  read(fields, entry): Check<{ latest: Reading[] }> {
    const gauge = new Gauge(fields.at_end, fields, entry);
    return {
      wording: `${gauge.subject} ends ${gauge.range.wording}`,
      remember: () => ({ latest: [] }),
      sample(memory, world) {
        memory.latest = gauge.read(world);
      },
      rule(standing, { latest }) {
        const [worst] = latest.toSorted((a, b) => b.miss - a.miss);
        const gone = gauge.who.missingFrom(latest) ?? (worst ? null : gauge.who.wording);
        if (gone !== null) return whenOver(standing, fail(`There was no reading of ${gone} at the end.`));
        const { name, tick, entity, miss } = worst;
        const particulars = { tick, entity, credit: creditFor(gauge.range, miss) };
        return whenOver(
          standing,
          (miss > 0 ? fail : pass)(`${name} ended at ${gauge.show(worst)}.`, particulars),
        );
      },
    };
  },
});
