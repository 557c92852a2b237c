import { isAlive } from '../../roster';
import { fail, kind, pass, whenOver } from '../expectation';
import { COUNT_SHAPE, creditFor, missOf, rangeOf } from '../range';
import { names } from '../who';
import { fateOf, firstToDie } from './dead';

export const alive = kind({
  key: 'alive',
  shape: { alive: names, ...COUNT_SHAPE },
  read(fields, entry) {
    const who = entry.who('alive');
    const range = rangeOf(fields, entry);
    return {
      wording: range
        ? `Survivors of ${who.wording}: ${range.wording}`
        : `${who.single ? '' : 'All of '}${who.wording} survive${who.single ? 's' : ''}`,
      rule(standing) {
        const all = who.among(standing.members);
        const dead = all.filter((member) => !isAlive(member)).sort(firstToDie);
        const left = all.length - dead.length;
        const tally = `${left} of ${all.length} alive.`;
        if (range) {
          const miss = missOf(range, left);
          const oneTooMany = left < range.min ? dead[all.length - range.min] : undefined;
          const particulars = { tick: oneTooMany?.death?.tick ?? null, entity: oneTooMany?.id ?? null };
          return whenOver(
            standing,
            miss > 0 ? fail(tally, { ...particulars, credit: creditFor(range, miss) }) : pass(tally),
          );
        }
        if (dead.length > 0) {
          const lived = dead.reduce((sum, { death }) => sum + death!.tick / standing.ticks, left);
          const [first] = dead;
          return fail(fateOf(first, standing), {
            tick: first.death!.tick,
            entity: first.id,
            credit: lived / all.length,
          });
        }
        const absent = who.missingFrom(all) ?? (all.length === 0 ? who.wording : null);
        return whenOver(standing, absent === null ? pass(tally) : fail(`${absent} never took part.`));
      },
    };
  },
});
