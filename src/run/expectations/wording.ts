import { TICKS_PER_SECOND } from '../../math';

export function figure(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function moment(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s`;
}

export function listed(words: readonly string[], conjunction = 'and'): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`
    : words.join('');
}
