import * as z from 'zod';
import { FINDING_KINDS } from '../../findings/watchers';
import type { Finding } from '../../findings/watcher';
import { fail, kind, pass, type Standing, whenOver } from '../expectation';
import { names, oneOrMore, type Who } from '../who';
import { listed } from '../wording';

function firstFinding(
  { findings, members }: Standing,
  kinds: readonly string[],
  who?: Who,
): Finding | undefined {
  const subjects = who && new Set<number | null>(who.among(members).map(({ id }) => id));
  return findings.find(
    ({ kind, entity }) => (kinds.includes('any') || kinds.includes(kind)) && subjects?.has(entity) !== false,
  );
}

export const noFinding = kind({
  key: 'no_finding',
  shape: { no_finding: oneOrMore(z.enum(['any', ...FINDING_KINDS])), of: names.optional() },
  read({ no_finding: kinds, of }, entry) {
    const who = of && entry.who('of');
    return {
      wording: `No ${kinds.includes('any') ? '' : `${listed(kinds, 'or')} `}finding${who ? ` for ${who.wording}` : ''}`,
      rule(standing) {
        const found = firstFinding(standing, kinds, who);
        if (!found) return whenOver(standing, pass('There was none.'));
        return fail(`${found.kind}: ${found.text}`, { tick: found.tick, entity: found.entity });
      },
    };
  },
});

/** For a mission that shows a trap off. */
export const finding = kind({
  key: 'finding',
  shape: { finding: z.enum(FINDING_KINDS), of: names.optional() },
  read({ finding: wanted, of }, entry) {
    const who = of && entry.who('of');
    return {
      wording: `The finding "${wanted}" is made${who ? ` for ${who.wording}` : ''}`,
      rule(standing) {
        const found = firstFinding(standing, [wanted], who);
        return found
          ? pass(found.text, { tick: found.tick, entity: found.entity })
          : whenOver(standing, fail('There was none.'));
      },
    };
  },
});
