import { MODULES } from '../../../api';
import { callsOf, isPilot, providedName } from '../clues';
import type { Rule } from '../rule';

const ALL_SEEING = MODULES.flatMap(({ name: module, functions }) =>
  Object.keys(functions).flatMap((name) =>
    functions[name].groundTruth ? (module ? `${module}.${name}` : name) : [],
  ),
);

export const groundTruth: Rule = {
  name: 'ground-truth',
  summary: 'A pilot that looks past its sensors, with `get_entity` or `nearby_entities`.',
  *check(analysis) {
    const calls = callsOf(analysis, ...ALL_SEEING);
    if (calls.length === 0 || !isPilot(analysis)) return;
    for (const call of calls) {
      const message = `'${providedName(analysis, call)}' sees through cones, range and terrain, which in a pilot is cheating. Use detected_contacts.`;
      yield { span: call.callee, severity: 'note', message };
    }
  },
};
