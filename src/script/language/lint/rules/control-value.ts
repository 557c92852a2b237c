import type { Expression } from '../../../../lua/analysis';
import { CONTROLS } from '../../environment';
import { controlSettings } from '../controls';
import { replaceWith, type Rule } from '../rule';

export const controlValue: Rule = {
  name: 'control-value',
  summary: 'A boolean given to a control that is a number, or a number given to one that is a switch.',
  *check(analysis) {
    for (const { key, value } of controlSettings(analysis)) {
      const wanted = CONTROLS.fields.get(key.name)?.type()?.kind;
      // A variable may hold something else by now.
      const given =
        value && value.kind !== 'name' && value.kind !== 'member' ? analysis.typeOf(value)?.kind : undefined;
      if (!value || !given) continue;
      const text = analysis.file.textOf(value);
      if (wanted === 'number' && given === 'boolean' && value.kind !== 'false') {
        const fix = replaceWith(value, value.kind === 'true' ? '1' : `(${text}) and 1 or 0`);
        yield {
          span: value,
          severity: 'warning',
          message: `'${key.name}' is a number, and true reads as 0.`,
          fix,
        };
      } else if (wanted === 'boolean' && given === 'number' && canBeZero(value)) {
        const fix = value.kind === 'number' ? replaceWith(value, 'false') : undefined;
        const message = `'${key.name}' is a switch, and in Lua every number is true, even 0.`;
        yield { span: value, severity: 'warning', message, fix };
      }
    }
  },
};

/** `0`, or `x and 1 or 0`. */
function canBeZero(value: Expression): boolean {
  const last = value.kind === 'binary' && value.operator === 'or' ? value.right : value;
  return last.kind === 'number' && Number(last.text) === 0;
}
