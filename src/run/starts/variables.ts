// What a start varies, and how to say it. It needs no simulation, so a page can load it to draw results.
import type { VariationDef, VariationKind } from '../../pack';
import type { StartValues } from '../spec';

/** One thing that differs between the starts of a mission. */
export interface StartVariable extends VariationDef {
  /** Its key in `StartValues`, such as `wind` or `blue.speed`. */
  readonly id: string;
  /** Its value in the mission as written, which need not lie within its range. */
  readonly written: number;
  /** The ids of the objects that `subject` and `other` stand for. The first of each leads, and is the one measured. */
  readonly subjects: readonly string[];
  readonly others: readonly string[];
}

/** Whether a value is met exactly, or is a limit. */
export type Relation = 'at' | 'below' | 'above';

/** Such as "1,500". It is the same in every locale. */
export function numberText(value: number): string {
  return String(Number(value.toFixed(2))).replace(/\B(?=(\d{3})+(?!\d))/g, ',');
}

export const UNITS: Readonly<Record<VariationKind, string>> = {
  east: 'm',
  north: 'm',
  altitude: 'm',
  heading: '°',
  speed: 'm/s',
  fuel: '',
  range: 'm',
  bearing: '°',
  aspect: '°',
  height: 'm',
  wind: 'm/s',
  wind_from: '°',
  hour: 'h',
};

export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** In degrees, from -180 up to 180. */
export function signedAngle(angleDeg: number): number {
  return 180 - modulo(180 - angleDeg, 360);
}

/** A value with its unit, such as "1,500 m", "70%" or "06:30". */
export function valueText(kind: VariationKind, value: number): string {
  if (kind === 'fuel') return `${Math.round(100 * value)}%`;
  if (kind === 'heading' || kind === 'wind_from') return `${Math.round(modulo(value, 360))}°`;
  if (kind === 'bearing' || kind === 'aspect') return `${Math.round(signedAngle(value))}°`;
  if (kind !== 'hour') return `${numberText(value)} ${UNITS[kind]}`;
  const minutes = modulo(Math.round(60 * value), 24 * 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** A stretch of a variable's range, or one value of it, with the names to use for whom it is about. */
export interface Condition extends Pick<StartVariable, 'kind' | 'min' | 'max'> {
  readonly who: string;
  readonly whom: string;
  readonly relation: Relation;
  readonly value: number;
}

/** A distance to one side or the other of 0, such as "more than 500 m below". */
function offsetText({ relation, value }: Condition, negative: string, positive: string): string {
  const side = value < 0 || (value === 0 && relation === 'below') ? negative : positive;
  const distance = `${numberText(Math.abs(value))} m ${side}`;
  if (relation === 'at') return distance;
  if (value === 0) return side;
  return `${value < 0 === (relation === 'below') ? 'more' : 'no more'} than ${distance}`;
}

/** A limit on this angle is a limit on its size, to either side. */
function offNoseText({ relation, value }: Condition, seen: string, seer: string): string {
  const nose = `${seer === 'it' ? 'its' : `${seer}'s`} nose`;
  if (relation !== 'at')
    return `${seen} starts ${relation === 'below' ? 'less' : 'more'} than ${value}° off ${nose}`;
  const angleDeg = Math.round(signedAngle(value));
  if (angleDeg % 180 === 0) return `${seen} starts dead ${angleDeg === 0 ? 'ahead of' : 'astern of'} ${seer}`;
  return `${seen} starts ${Math.abs(angleDeg)}° ${angleDeg < 0 ? 'left' : 'right'} of ${nose}`;
}

function directionText({ kind, relation, value, min, max }: Condition): string {
  if (relation === 'at') return COMPASS[modulo(value, 360) / 45] ?? valueText(kind, value);
  const [from, to] = relation === 'below' ? [min, value] : [value, max];
  return `${valueText(kind, from)} to ${valueText(kind, to)}`;
}

/** A clause to follow "when", such as "it starts more than 1,000 m below its enemy". */
export function conditionText(condition: Condition): string {
  const { kind, who, whom, relation, value } = condition;
  const amount = (words: Record<Relation, string>): string => words[relation] + valueText(kind, value);
  switch (kind) {
    case 'east':
      return `${who} starts ${offsetText(condition, 'further west', 'further east')}`;
    case 'north':
      return `${who} starts ${offsetText(condition, 'further south', 'further north')}`;
    case 'altitude':
      return `${who} starts ${amount({ at: 'at ', below: 'below ', above: 'above ' })}`;
    case 'heading':
      return `${who} starts heading ${directionText(condition)}`;
    case 'speed':
      return `${who} starts ${amount({ at: 'at ', below: 'slower than ', above: 'faster than ' })}`;
    case 'fuel':
      return `${who} starts with ${amount({ at: '', below: 'under ', above: 'over ' })} of its fuel`;
    case 'range':
      return `${who} starts ${amount({ at: '', below: 'less than ', above: 'more than ' })} from ${whom}`;
    case 'bearing':
      return offNoseText(condition, whom, who);
    case 'aspect':
      return offNoseText(condition, who, whom);
    case 'height':
      return `${who} starts ${relation === 'at' && value === 0 ? 'level with' : offsetText(condition, 'below', 'above')} ${whom}`;
    case 'wind':
      return `the wind is ${amount({ at: '', below: 'under ', above: 'over ' })}`;
    case 'wind_from':
      return `the wind is from ${directionText(condition)}`;
    case 'hour':
      return `the time is ${amount({ at: '', below: 'before ', above: 'after ' })}`;
  }
}

/** One variable at one value, by the mission's own names: "blue starts at 900 m". `lead` is the sentence so far. */
export function settingText(variable: StartVariable, value: number, lead: string): string {
  const { kind, subject, subjects, other } = variable;
  const everyone = subjects.length > 1 && (kind === 'east' || kind === 'north' || kind === 'fuel');
  const name = subject ?? (everyone ? 'every craft' : subjects[0]);
  const who = other === null && lead.startsWith(`${name} `) ? 'it' : name;
  return conditionText({ ...variable, who, whom: other ?? '', relation: 'at', value });
}

/** A whole start on one line: "altitude 2,400 m, blue speed 190 m/s, …". */
export function startText(variables: readonly StartVariable[], values: StartValues): string {
  const parts = variables.flatMap(({ id, kind }) =>
    id in values ? `${id.replace(/[._](?=[a-z]+$)/, ' ')} ${valueText(kind, values[id])}` : [],
  );
  if (values.filling) parts.unshift(`filling ${values.filling}`);
  return parts.join(', ') || 'the mission as written';
}

const ROUND_STEPS: Partial<Record<VariationKind, readonly number[]>> = { hour: [0.25, 0.5, 1, 2, 3, 6] };
const ROUND_ANGLES = [1, 5, 15, 30, 45, 90];
const ROUND_AMOUNTS = [0.01, 0.1, 1, 10, 100, 1000, 10_000, 100_000].flatMap((ten) => [
  ten,
  2 * ten,
  5 * ten,
]);

/** The largest round step that cuts a variable's range into at least so many parts. */
export function roundStep(
  { kind, min, max }: Pick<StartVariable, 'kind' | 'min' | 'max'>,
  parts: number,
): number {
  const steps = ROUND_STEPS[kind] ?? (UNITS[kind] === '°' ? ROUND_ANGLES : ROUND_AMOUNTS);
  return steps.findLast((step) => step * parts <= max - min) ?? steps[0];
}

/** The nearest multiple of a step, without the dust that 3 × 0.1 leaves, and never -0. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toFixed(2)) + 0;
}
