import { keyOf } from '../../../../lua/analysis';
import { callsOf } from '../clues';
import type { Rule } from '../rule';
import { original, worldY } from '../vertical';

export const flatTarget: Rule = {
  name: 'flat-target',
  summary:
    "A target for `heading_error` that borrows the aircraft's own `pos.y`, as if world XZ were the ground.",
  *check(analysis) {
    const { file } = analysis;
    for (const call of callsOf(analysis, 'guidance.heading_error')) {
      const [, own, given] = call.arguments;
      const target = given && original(given);
      const field = target?.kind === 'table' ? target.fields.find((each) => keyOf(each) === 'y') : undefined;
      const y = field && worldY(analysis, field.value);
      if (!y || file.textOf(original(y.member.object)) !== file.textOf(original(own))) continue;
      const message =
        "World XZ is level only at the north pole, so elsewhere this bends the bearing. Give the target's own y.";
      yield { span: field, severity: 'note', message };
    }
  },
};
