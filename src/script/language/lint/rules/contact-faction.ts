import type { Analysis } from '../../../../lua/analysis';
import { callsOf, isPilot } from '../clues';
import type { Rule } from '../rule';

export const contactFaction: Rule = {
  name: 'contact-faction',
  summary: 'A pilot that uses contacts and never reads their `faction`.',
  needsWholeFile: true,
  *check(analysis) {
    const [call] = callsOf(analysis, 'detected_contacts');
    if (!call || readsFaction(analysis) || analysis.relatives().some(readsFaction) || !isPilot(analysis))
      return;
    const message =
      "No contact's 'faction' is ever read, so this pilot takes friends and missiles for targets.";
    yield { span: call, severity: 'note', message };
  },
};

/** The pilot's own `state.faction` does not count. */
function readsFaction(analysis: Analysis): boolean {
  return analysis.file.all('member').some(({ name, object }) => {
    if (name.name !== 'faction') return false;
    const type = analysis.typeOf(object);
    return !(
      type?.kind === 'table' &&
      type.name === 'State' &&
      object.kind === 'name' &&
      object.variable?.kind === 'parameter'
    );
  });
}
