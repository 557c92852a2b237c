// How times, numbers and events of a recording are put into words.
import { TICKS_PER_SECOND } from '../../math/units';
import type { Recording } from '../../run';
import type { Death, DeathCause } from '../../sim';

/** As `1:05.50`, or `1:05` with no decimals. */
export function clock(tick: number, decimals = 2): string {
  const scale = 10 ** decimals;
  const parts = Math.floor((Math.floor(tick) * scale) / TICKS_PER_SECOND);
  const seconds = ((parts % (60 * scale)) / scale).toFixed(decimals);
  return `${Math.floor(parts / (60 * scale))}:${seconds.padStart(decimals ? decimals + 3 : 2, '0')}`;
}

/** With a true minus sign, no negative zero, and a dash for what is not recorded. */
export function figure(value: number, decimals = 0): string {
  if (!Number.isFinite(value)) return '–';
  const text = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

/** To about four significant digits, for a number of unknown size. */
export function roughFigure(value: number): string {
  const size = Math.abs(value);
  if (size > 0 && size < 0.1)
    return String(
      size < 1e-5 ? Number(value.toPrecision(3)).toExponential() : Number(value.toPrecision(3)),
    ).replaceAll('-', '−');
  if (size >= 1e15 && size < Infinity) return value.toExponential(3).replace('-', '−').replace('+', '');
  return figure(value, size >= 1000 || Number.isInteger(value) ? 0 : size >= 100 ? 1 : size >= 1 ? 2 : 3);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `cleared_to_land` as "cleared to land". */
export function spaced(word: string): string {
  return word.replaceAll('_', ' ');
}

export function nameOf(recording: Recording | null, id: number | null): string {
  return id === null ? '' : (recording?.entities.get(id)?.name ?? `#${id}`);
}

const FATES: Partial<Record<DeathCause, string>> = {
  terrain: 'flew into the terrain',
  collision: 'lost in a collision',
  'over-g': 'broke up under g',
  removed: 'removed',
  departed: 'departed',
  spent: 'spent',
  ejected: 'abandoned by its pilot',
};

export function fate(recording: Recording, { cause, by }: Pick<Death, 'cause' | 'by'>): string {
  if (cause === 'ejected' && by !== null) return `${FATES.ejected} after ${nameOf(recording, by)}’s hit`;
  return (
    FATES[cause] ??
    (by === null ? `destroyed by ${cause}` : `destroyed by ${nameOf(recording, by)}’s ${cause}`)
  );
}
