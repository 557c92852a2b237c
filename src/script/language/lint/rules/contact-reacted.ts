import { callsOf, isEverRead, isPilot } from '../clues';
import type { Rule } from '../rule';

export const contactReacted: Rule = {
  name: 'contact-reacted',
  summary: 'A pilot that uses contacts and never reads their `reacted`.',
  needsWholeFile: true,
  *check(analysis) {
    const [call] = callsOf(analysis, 'detected_contacts');
    if (!call || isEverRead(analysis, 'reacted') || !isPilot(analysis)) return;
    const message =
      "No contact's 'reacted' is ever read, so this pilot has instant reflexes at every difficulty.";
    yield { span: call, severity: 'note', message };
  },
};
