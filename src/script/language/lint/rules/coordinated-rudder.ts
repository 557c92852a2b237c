import { callsOf, stateAt } from '../clues';
import type { Rule } from '../rule';

export const coordinatedRudder: Rule = {
  name: 'coordinated-rudder',
  summary: '`guidance.coordinated_rudder`, which does nothing in a settled turn.',
  *check(analysis) {
    for (const call of callsOf(analysis, 'guidance.coordinated_rudder')) {
      const state = stateAt(analysis, call);
      const text = `guidance.rudder_to_coordinate(guidance.sideslip(${state}.quat, ${state}.vel))`;
      yield {
        span: call.callee,
        severity: 'note',
        message:
          'This follows the aileron, which is centred in a settled turn. Feed guidance.sideslip to guidance.rudder_to_coordinate.',
        fix: state ? { title: 'Use guidance.rudder_to_coordinate', span: call, text } : undefined,
      };
    }
  },
};
