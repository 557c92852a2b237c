// What can be plotted, the curves that each such quantity gives, and their CSV. The page and `sortie run --csv` share it.
import { TICKS_PER_SECOND } from '../../math/units';
import { type Channel, CHANNELS, DERIVED_CHANNELS } from '../channels';
import type { Recording } from './recording';

/** Unless every tick is searched, scripts' curves are looked for on the playhead's tick and on this many others. */
const SEARCH_TICKS = 400;

const DESCRIPTIONS = { ...DERIVED_CHANNELS, ...CHANNELS };

/** A recorded channel, a curve of `sortie.plot`, or the weights of all of a pilot's tasks. */
export type Quantity = `channel:${Channel}` | `script:${string}` | 'weights';

export interface RecordedCurve {
  /** Unique within a recording. */
  readonly key: string;
  /** The name of its entity or, for a weight, of its task. */
  readonly label: string;
  /** NaN where there is no value. */
  at(tick: number): number;
}

export const CHANNEL_QUANTITIES = Object.keys(DESCRIPTIONS).map(
  (channel) => `channel:${channel}` as Quantity,
);

/** A channel's key, or the name that a script gave its curve. */
export function detailOf(quantity: Quantity): string {
  return quantity.slice(quantity.indexOf(':') + 1);
}

export function titleOf(quantity: Quantity): string {
  if (quantity === 'weights') return 'Task weights';
  if (quantity.startsWith('script:')) return detailOf(quantity);
  const { label, unit } = DESCRIPTIONS[detailOf(quantity) as Channel];
  return unit ? `${label} (${unit})` : label;
}

/** The names that turn up in an entity's plots or weights. Without a playhead, every tick is searched. */
export function namesIn(
  recording: Recording,
  id: number,
  facet: 'plots' | 'weights',
  playhead?: number,
): string[] {
  const { spawnTick = 0, death } = recording.entities.get(id) ?? {};
  const life = (death?.tick ?? recording.lastTick) - spawnTick;
  const steps = playhead === undefined ? Math.max(1, life) : SEARCH_TICKS;
  const ticks = Array.from({ length: steps + 1 }, (_, step) => spawnTick + (life * step) / steps);
  const names = new Set<string>();
  for (const tick of [...ticks, playhead ?? spawnTick])
    for (const { name } of recording.facetAt(id, facet, tick) ?? []) names.add(name);
  return [...names];
}

/** A curve for each entity, except that the weights are those of the first. */
export function recordedCurvesOf(
  recording: Recording,
  quantity: Quantity,
  ids: readonly number[],
): RecordedCurve[] {
  if (quantity === 'weights') {
    return ids.slice(0, 1).flatMap((id) =>
      namesIn(recording, id, 'weights', 0).map((task) => ({
        key: `${id} weights:${task}`,
        label: task,
        at: (tick) =>
          recording.facetAt(id, 'weights', tick)?.find(({ name }) => name === task)?.weight ?? NaN,
      })),
    );
  }
  const detail = detailOf(quantity);
  return ids.map((id) => ({
    key: `${id} ${quantity}`,
    label: recording.entities.get(id)?.name ?? `#${id}`,
    at: quantity.startsWith('script:')
      ? (tick) => recording.facetAt(id, 'plots', tick)?.find(({ name }) => name === detail)?.value ?? NaN
      : (tick) => recording.valueAt(id, detail as Channel, tick),
  }));
}

/** One column of a CSV. `values` has one for each row of the recording. */
export interface CsvColumn {
  readonly quantity: Quantity;
  readonly label: string;
  readonly values: ArrayLike<number>;
}

/** Quoted, and with an apostrophe before what a spreadsheet would run as a formula. */
function headingOf({ quantity, label }: CsvColumn): string {
  return `"${`${label}: ${titleOf(quantity)}`.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

/** A channel is recorded to about seven digits. A missing value is an empty cell. */
function cellOf(quantity: Quantity, value: number): number | '' {
  if (!Number.isFinite(value)) return '';
  return quantity.startsWith('channel:') ? Number(Math.fround(value).toPrecision(7)) : value;
}

/** A row for each recorded tick. The byte-order mark makes Excel read "°" as UTF-8. */
export function toCsv(columns: readonly CsvColumn[], stride: number): string {
  const lines = [['tick', 'time_s', ...columns.map(headingOf)].join(',')];
  const rows = Math.max(0, ...columns.map(({ values }) => values.length));
  for (let row = 0; row < rows; row++) {
    const cells = columns.map(({ quantity, values }) => cellOf(quantity, values[row]));
    lines.push([row * stride, ((row * stride) / TICKS_PER_SECOND).toFixed(3), ...cells].join(','));
  }
  return `\uFEFF${lines.join('\r\n')}\r\n`;
}
