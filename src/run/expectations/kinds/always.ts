import { type Check, fail, kind, pass, whenOver } from '../expectation';
import { Gauge, GAUGE_SHAPE, type Reading, SPAN_SHAPE, valueName } from '../gauge';
import { moment } from '../wording';

interface Memory {
  /** The worst reading of each subject. */
  readonly worst: Map<number, Reading>;
  firstOutside: Reading | null;
  readings: number;
  inside: number;
}

export const always = kind({
  key: 'always',
  shape: { always: valueName, ...GAUGE_SHAPE, ...SPAN_SHAPE },
  read(fields, entry): Check<Memory> {
    const gauge = new Gauge(fields.always, fields, entry);
    return {
      wording: `${gauge.subject} stays ${gauge.range.wording}${gauge.span}`,
      remember: () => ({ worst: new Map(), firstOutside: null, readings: 0, inside: 0 }),
      sample(memory, world) {
        for (const reading of gauge.read(world)) {
          memory.readings++;
          if (reading.miss === 0) memory.inside++;
          else memory.firstOutside ??= reading;
          if (reading.miss > (memory.worst.get(reading.entity)?.miss ?? -1))
            memory.worst.set(reading.entity, reading);
        }
      },
      rule(standing, { worst, firstOutside, readings, inside }) {
        if (firstOutside) {
          const { name, tick, entity } = firstOutside;
          const detail = `${name} was out of bounds at ${moment(tick)}, and reached ${gauge.show(worst.get(entity)!)}.`;
          return fail(detail, { tick, entity, credit: inside / readings });
        }
        const ruling = gauge.unread(worst) ?? pass('It never left its bounds.');
        return gauge.isPast(standing.ticks) ? ruling : whenOver(standing, ruling);
      },
    };
  },
});
