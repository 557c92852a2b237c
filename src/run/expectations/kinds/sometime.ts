import { type Check, fail, kind, pass, type Ruling, whenOver } from '../expectation';
import { Gauge, GAUGE_SHAPE, type Reading, SPAN_SHAPE, valueName } from '../gauge';
import { creditFor } from '../range';
import { moment } from '../wording';

/** Every subject must get there, though not at the same time. The memory is the best reading of each. */
export const sometime = kind({
  key: 'sometime',
  shape: { sometime: valueName, ...GAUGE_SHAPE, ...SPAN_SHAPE },
  read(fields, entry): Check<Map<number, Reading>> {
    const gauge = new Gauge(fields.sometime, fields, entry);
    return {
      wording: `${gauge.subject} is ${gauge.range.wording} at some time${gauge.span}`,
      remember: () => new Map(),
      sample(best, world) {
        for (const reading of gauge.read(world))
          if (reading.miss < (best.get(reading.entity)?.miss ?? Infinity)) best.set(reading.entity, reading);
      },
      rule(standing, best) {
        const [last] = [...best.values()].sort((a, b) => b.miss - a.miss || b.tick - a.tick);
        const ruling = gauge.unread(best) ?? rulingOn(last);
        // A side may yet gain a member.
        const settled =
          gauge.isPast(standing.ticks) || (ruling.status === 'pass' && gauge.who.sides.size === 0);
        return settled ? ruling : whenOver(standing, ruling);
      },
    };

    function rulingOn(reading: Reading): Ruling {
      const { name, tick, entity, miss } = reading;
      if (miss === 0) return pass(`${name} got there at ${moment(tick)}.`, { tick, entity });
      const detail = `The nearest that ${name} came was ${gauge.show(reading)}, at ${moment(tick)}.`;
      return fail(detail, { tick, entity, credit: creditFor(gauge.range, miss) });
    }
  },
});
