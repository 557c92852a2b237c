import { fail, kind, pass, whenOver } from '../expectation';
import { COUNT_SHAPE, creditFor, missOf, rangeOf } from '../range';
import { names } from '../who';
import { firstToDie } from './dead';

export const kills = kind({
  key: 'kills',
  shape: { kills: names, ...COUNT_SHAPE },
  read(fields, entry) {
    const who = entry.who('kills');
    const range = rangeOf(fields, entry) ?? { min: 1, max: Infinity, wording: 'at least 1' };
    return {
      wording: `Kills by ${who.wording}: ${range.wording}`,
      rule(standing) {
        const killers = new Set<number | null>(who.among(standing.members).map(({ id }) => id));
        const victims = standing.members
          .filter(({ death }) => death && killers.has(death.by))
          .sort(firstToDie);
        const detail = `${victims.length} credited.`;
        const credit = creditFor(range, missOf(range, victims.length));
        if (victims.length > range.max) {
          const { tick, by } = victims[range.max].death!;
          return fail(detail, { tick, entity: by, credit });
        }
        if (victims.length < range.min)
          return whenOver(standing, fail(detail, { credit: victims.length / range.min }));
        const ruling = pass(detail, { tick: victims[range.min - 1]?.death!.tick ?? null });
        return range.max === Infinity ? ruling : whenOver(standing, ruling);
      },
    };
  },
});
