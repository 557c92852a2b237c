import { type Analysis, type Expression, type Identifier, isTarget, sourceOf } from '../../../lua/analysis';
import { CONTROLS } from '../environment';
import { isEverRead, likelyName } from './clues';
import { replaceWith, type Rule, suggesting } from './rule';

export interface ControlSetting {
  key: Identifier;
  value?: Expression;
  /** The table is known to be given as controls, rather than only looking like them. */
  certain: boolean;
}

/** Every key that a script sets in a control table, in its constructor or afterwards. */
function* controlSettings(analysis: Analysis): Iterable<ControlSetting> {
  const { file, expectations } = analysis;
  const isControls = (table: Expression) => {
    const type = analysis.typeOf(table);
    return type === CONTROLS || (type?.kind === 'table' && type.expected?.() === CONTROLS);
  };
  for (const table of file.all('table')) {
    if (!isControls(table)) continue;
    const certain = expectations.of(table) === CONTROLS;
    for (const { name, value } of table.fields) if (name) yield { key: name, value, certain };
  }
  for (const member of file.all('member')) {
    if (!isTarget(member) || !isControls(member.object)) continue;
    const source = sourceOf(member);
    const certain = analysis.typeOf(member.object) === CONTROLS;
    yield { key: member.name, value: source?.result === 0 ? source.value : undefined, certain };
  }
}

/** What people call the controls before they have read the list. */
const SYNONYMS = new Map(
  Object.entries({
    pitch: 'elevator',
    roll: 'aileron',
    yaw: 'rudder',
    thrust: 'throttle',
    fire: 'trigger',
    gun: 'trigger',
    gear: 'gear_down',
    airbrake: 'speedbrake',
    brake: 'speedbrake',
    station: 'weapon_station',
    weapon: 'weapon_station',
  }),
);

export const controlKey: Rule = {
  name: 'control-key',
  summary: 'A key of a control table that is no control.',
  *check(analysis) {
    for (const { key, certain } of controlSettings(analysis)) {
      if (CONTROLS.fields.has(key.name)) continue;
      const near = SYNONYMS.get(key.name) ?? likelyName(key.name, CONTROLS.fields.keys());
      if ((!near && !certain) || isEverRead(analysis, key.name)) continue;
      yield {
        ...suggesting(near, key, `'${key.name}' is not a control, so it is ignored.`),
        severity: 'warning',
      };
    }
  },
};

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
