import { type Quantity, type Recording, toCsv } from '../../../run/recording';
import { type Curve, curvesOf } from './curves';

interface Samples {
  values: Float64Array;
  /** The rows that have been read since the future was last discarded. */
  read: number;
  generation: number;
}

const kept = new WeakMap<Recording, Map<string, Samples>>();

/** A curve's value on each row of the recording. Rows are read once, and outlast the chunks that they came from. */
export function samplesOf(recording: Recording, curve: Curve): Float64Array {
  const { stride, generation, status } = recording;
  const rows = Math.ceil(status.ticks / stride);
  const curves = kept.get(recording) ?? new Map<string, Samples>();
  const samples = curves.get(curve.key) ?? { values: new Float64Array(), read: 0, generation };
  kept.set(recording, curves.set(curve.key, samples));

  if (samples.values.length < rows) {
    const larger = new Float64Array(2 * rows).fill(NaN);
    larger.set(samples.values);
    samples.values = larger;
  }
  for (let row = samples.generation === generation ? samples.read : 0; row < rows; row++) {
    if (recording.hashAt(row * stride) !== null) samples.values[row] = curve.at(row * stride);
  }
  samples.values.fill(NaN, rows, samples.read);
  Object.assign(samples, { read: rows, generation });
  return samples.values.subarray(0, rows);
}

/**
 * Two points for each `bucket` rows from `first` on: their least and greatest value, in the order in which
 * they came. So a spike or an oscillation shows at any zoom. Null is a gap.
 */
export function envelope(
  values: ArrayLike<number>,
  first: number,
  bucket: number,
  buckets: number,
): (number | null)[] {
  const points: (number | null)[] = [];
  for (let start = first; points.length < 2 * buckets; start += bucket) {
    let [low, high] = [-1, -1];
    for (let row = start; row < Math.min(start + bucket, values.length); row++) {
      if (!Number.isFinite(values[row])) continue;
      if (low < 0 || values[row] < values[low]) low = row;
      if (high < 0 || values[row] > values[high]) high = row;
    }
    points.push(values[Math.min(low, high)] ?? null, values[Math.max(low, high)] ?? null);
  }
  return points;
}

/** The places of an envelope's points that have a gap on both sides, which no line would show. */
export function lonePoints(points: ArrayLike<number | null | undefined>): number[] {
  const lone: number[] = [];
  for (let place = 0; place < points.length; place += 2)
    if (points[place] != null && points[place - 1] == null && points[place + 2] == null)
      lone.push(place, place + 1);
  return lone;
}

/** Past this many characters, a label is written in whichever form is shortest. */
const LABEL_LETTERS = 7;

/** An axis's labels, with the digits that tell its evenly spaced values apart, whatever their size. */
export function axisLabels(values: readonly number[], step: number): string[] {
  const exact = values.map((value) => Number((Math.round(value / step) * step).toPrecision(15)));
  const forms = [
    (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 15 }),
    String,
    (value: number) => (value === 0 ? '0' : value.toExponential().replace('+', '')),
  ].map((write) => exact.map((value) => write(value).replaceAll('-', '−')));
  const widthOf = (labels: string[]) => Math.max(LABEL_LETTERS, ...labels.map(({ length }) => length));
  return forms.toSorted((a, b) => widthOf(a) - widthOf(b))[0];
}

/** The CSV of what is plotted. */
export function csvOf(
  recording: Recording,
  ghost: Recording | null,
  quantities: readonly Quantity[],
  ids: readonly number[],
): string {
  const columns = quantities.flatMap((quantity) =>
    curvesOf(recording, ghost, quantity, ids).map((curve) => ({
      quantity,
      label: curve.label,
      values: samplesOf(curve.ghost ?? recording, curve),
    })),
  );
  return toCsv(columns, recording.stride);
}
