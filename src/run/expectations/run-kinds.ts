import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../math';
import { didYouMean } from '../../pack';
import { describeMatch } from '../../sim';
import { FINDING_KINDS } from '../findings/findings';
import type { Finding } from '../findings/watcher';
import {
  type Check,
  fail,
  kind,
  listed,
  moment,
  pass,
  skip,
  type Ruling,
  type Standing,
  whenOver,
} from './expectation';
import { names, oneOrMore, type Who } from './who';

const WORDING = {
  success: 'The mission succeeds',
  failure: 'The mission fails',
  incomplete: 'The mission does not end',
};

export const outcome = kind({
  key: 'outcome',
  shape: { outcome: z.enum(['success', 'failure', 'incomplete']), before: z.number().positive().optional() },
  read({ outcome: wanted, before }) {
    const lastTick = (before ?? Infinity) * TICKS_PER_SECOND;
    return {
      wording: `${WORDING[wanted]}${before === undefined ? '' : ` before ${before} s`}`,
      rule(standing) {
        const { outcome, ticks } = standing;
        const late = ticks > lastTick;
        const tick = Math.ceil(Math.min(ticks, lastTick)) - 1;
        const actual = (!late && outcome) || 'incomplete';
        const detail = `${actual === 'incomplete' ? 'It had no outcome' : `It ended in ${actual}`} at ${moment(tick + 1)}.`;
        const ruling = actual === wanted ? pass(detail, { tick }) : fail(detail, { tick });
        return late ? ruling : whenOver(standing, ruling);
      },
    };
  },
});

/** A referee declares this side the winner. `any` is any side, and `none` a draw. */
export const winner = kind({
  key: 'winner',
  shape: { winner: z.string().min(1), margin: z.number().positive().optional() },
  read({ winner: wanted, margin }, entry) {
    const sides = entry.mission.sides.map(({ id }) => id);
    const isSide = sides.includes(wanted);
    if (!isSide && wanted !== 'any' && wanted !== 'none')
      entry.complain(
        'winner',
        `The mission has no side "${wanted}".${didYouMean(wanted, [...sides, 'any', 'none'])}`,
      );
    const isDraw = !isSide && wanted === 'none';
    if (isDraw && margin) entry.complain('margin', 'A draw has no margin.');
    return {
      wording: isDraw
        ? 'The match is drawn'
        : `${isSide ? wanted : 'A side'} wins${margin ? ` by ${margin} or more` : ''}`,
      rule(standing) {
        const { match, ticks } = standing;
        const tick = ticks - 1;
        if (!match) return whenOver(standing, fail(`No result was declared by ${moment(ticks)}.`, { tick }));
        const side = isSide ? wanted : match.winner;
        const own = match.scores.find((each) => each.side === side)?.score ?? 0;
        const best = Math.max(...match.scores.filter((each) => each.side !== side).map(({ score }) => score));
        const won = side !== null && side === match.winner && (!margin || own - best >= margin);
        const detail = `At ${moment(ticks)}: ${describeMatch(match)}.`;
        if (isDraw ? match.winner === null : won) return pass(detail, { tick });
        const credit = isSide && own > 0 ? own / (Math.max(own, best) + (margin ?? 1)) : 0;
        return fail(detail, { tick, credit });
      },
    };
  },
});

/** The failure that the first script error makes, if there has been one. */
export function scriptErrorAmong(
  members: Standing['members'],
  findings: Standing['findings'],
): Ruling | null {
  const [earliest] = members
    .flatMap(({ id, name, faults }) =>
      faults.map(({ message, firstTick }) => ({ id, name, message, firstTick })),
    )
    .sort((a, b) => a.firstTick - b.firstTick);
  if (earliest)
    return fail(`${earliest.name}: ${earliest.message}`, { tick: earliest.firstTick, entity: earliest.id });
  // A script that does not exist raises nothing.
  const absent = findings.find(
    ({ kind, entity }) => kind === 'dead-controller' && members.some(({ id }) => id === entity),
  );
  if (!absent) return null;
  const { name } = members.find(({ id }) => id === absent.entity)!;
  return fail(`${name}: ${absent.text}`, { tick: absent.tick, entity: absent.entity });
}

export const noScriptError = kind({
  key: 'no_script_error',
  shape: { no_script_error: names },
  read({ no_script_error: [first, ...rest] }, entry) {
    const who = first === 'any' && rest.length === 0 ? null : entry.who('no_script_error');
    return {
      wording: `No script error${who ? ` in ${who.wording}` : ''}`,
      rule(standing) {
        const members = who?.among(standing.members) ?? standing.members;
        return scriptErrorAmong(members, standing.findings) ?? whenOver(standing, pass('There was none.'));
      },
    };
  },
});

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
  read({ finding: wanted, of }, entry): Check<{ isStrict: boolean }> {
    const who = of && entry.who('of');
    return {
      wording: `The finding "${wanted}" is made${who ? ` for ${who.wording}` : ''}`,
      remember: () => ({ isStrict: false }),
      sample(memory, world) {
        memory.isStrict = world.stage.strict;
      },
      rule(standing, { isStrict }) {
        if (isStrict && wanted === 'task-thrash')
          return whenOver(standing, skip("strict mode does not record a script's tasks"));
        const found = firstFinding(standing, [wanted], who);
        return found
          ? pass(found.text, { tick: found.tick, entity: found.entity })
          : whenOver(standing, fail('There was none.'));
      },
    };
  },
});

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
