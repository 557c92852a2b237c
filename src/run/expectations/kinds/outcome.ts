import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../../math';
import { fail, kind, pass, whenOver } from '../expectation';
import { moment } from '../wording';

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
