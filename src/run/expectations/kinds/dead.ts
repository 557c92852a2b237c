import * as z from 'zod';
import { FATAL_CAUSES } from '../../../sim';
import { isAlive, type Member } from '../../roster';
import { fail, kind, pass, type Standing, whenOver } from '../expectation';
import { names, oneOrMore } from '../who';
import { listed, moment } from '../wording';

export function firstToDie(a: Member, b: Member): number {
  return a.death!.tick - b.death!.tick;
}

/** How a dead member died, as a sentence. */
export function fateOf({ name, death }: Member, { members }: Standing): string {
  const killer = members.find(({ id }) => id === death!.by);
  return `${name} was destroyed at ${moment(death!.tick)} (${death!.cause}${killer ? `, by ${killer.name}` : ''}).`;
}

export const dead = kind({
  key: 'dead',
  shape: { dead: names, by: names.optional(), cause: oneOrMore(z.enum(FATAL_CAUSES)).optional() },
  read(fields, entry) {
    const who = entry.who('dead');
    const by = fields.by && entry.who('by');
    const causes: readonly string[] | undefined = fields.cause;
    const how = `${by ? ` by ${by.wording}` : ''}${causes ? ` (${listed(causes, 'or')})` : ''}`;
    return {
      wording: `${who.single ? `${who.wording} is` : `All of ${who.wording} are`} destroyed${how}`,
      rule(standing) {
        const all = who.among(standing.members);
        const killers = by && new Set<number | null>(by.among(standing.members).map(({ id }) => id));
        const fallen = all.filter((member) => !isAlive(member)).sort(firstToDie);
        const amiss = fallen.filter(
          ({ death }) => killers?.has(death!.by) === false || causes?.includes(death!.cause) === false,
        );
        const credit = (fallen.length - amiss.length) / (all.length || 1);
        const at = ({ id, death }: Member): { tick: number; entity: number } => ({
          tick: death!.tick,
          entity: id,
        });
        if (amiss.length > 0) return fail(fateOf(amiss[0], standing), { ...at(amiss[0]), credit });

        const absent = who.missingFrom(all) ?? (all.length === 0 ? who.wording : null);
        if (absent !== null) return whenOver(standing, fail(`${absent} never took part.`));
        const survivor = all.find(isAlive);
        if (survivor) {
          const detail = `${survivor.name} survived, with ${Math.round(survivor.hp)} hit points.`;
          return whenOver(standing, fail(detail, { entity: survivor.id, credit }));
        }
        const ruling = pass(fateOf(fallen.at(-1)!, standing), at(fallen.at(-1)!));
        return who.sides.size === 0 ? ruling : whenOver(standing, ruling);
      },
    };
  },
});
