import { type Check, fail, kind, moment, pass, type Ruling, whenOver } from './expectation';
import { Gauge, GAUGE_SHAPE, type Reading, SPAN_SHAPE, valueName } from './gauge';
import { creditFor, marginOf } from './range';

interface Memory {
  /** The worst reading of each subject. */
  readonly worst: Map<number, Reading>;
  firstOutside: Reading | null;
  readings: number;
  inside: number;
  /** The least distance to a bound. */
  margin: number;
}

export const always = kind({
  key: 'always',
  shape: { always: valueName, ...GAUGE_SHAPE, ...SPAN_SHAPE },
  read(fields, entry): Check<Memory> {
    const gauge = new Gauge(fields.always, fields, entry);
    return {
      wording: `${gauge.subject} stays ${gauge.range.wording}${gauge.span}`,
      remember: () => ({ worst: new Map(), firstOutside: null, readings: 0, inside: 0, margin: Infinity }),
      sample(memory, world) {
        for (const reading of gauge.read(world)) {
          memory.readings++;
          memory.margin = Math.min(memory.margin, marginOf(gauge.range, reading.value));
          if (reading.miss === 0) memory.inside++;
          else memory.firstOutside ??= reading;
          if (reading.miss > (memory.worst.get(reading.entity)?.miss ?? -1))
            memory.worst.set(reading.entity, reading);
        }
      },
      rule(standing, { worst, firstOutside, readings, inside, margin }) {
        if (firstOutside) {
          const { name, tick, entity } = firstOutside;
          const detail = `${name} was out of bounds at ${moment(tick)}, and reached ${gauge.show(worst.get(entity)!)}.`;
          return fail(detail, { tick, entity, credit: inside / readings });
        }
        const ruling = gauge.unread(worst) ?? pass('It never left its bounds.', { margin });
        return gauge.isPast(standing.ticks) ? ruling : whenOver(standing, ruling);
      },
    };
  },
});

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
        const margin = marginOf(gauge.range, worst.value);
        const particulars = { tick, entity, credit: creditFor(gauge.range, miss), margin };
        return whenOver(
          standing,
          (miss > 0 ? fail : pass)(`${name} ended at ${gauge.show(worst)}.`, particulars),
        );
      },
    };
  },
});
