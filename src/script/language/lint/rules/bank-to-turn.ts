import { callsOf, stateAt } from '../clues';
import type { Rule } from '../rule';

export const bankToTurn: Rule = {
  name: 'bank-to-turn',
  summary: '`guidance.bank_to_turn_aileron`, which rolls inverted in a lasting turn.',
  *check(analysis) {
    for (const call of callsOf(analysis, 'guidance.bank_to_turn_aileron')) {
      const state = stateAt(analysis, call);
      const error = call.arguments[0] && analysis.file.textOf(call.arguments[0]);
      const text = `guidance.turn_aileron(${state}.quat, ${state}.pos, ${error})`;
      yield {
        span: call.callee,
        severity: 'note',
        message:
          'This ignores the present bank, so a lasting turn rolls on until it is inverted. Use guidance.turn_aileron.',
        fix: state && error ? { title: 'Use guidance.turn_aileron', span: call, text } : undefined,
      };
    }
  },
};
