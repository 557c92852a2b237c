// What can be plotted, and the curves that each such quantity gives.
import { type Channel, CHANNELS, DERIVED_CHANNELS, type Recording } from '../../../run/recording';
import { seriesToken, taskToken } from '../../common/colours';
import { nameOf } from '../../state/wording';

/** Scripts' curves are looked for on the playhead's tick and on this many others. */
const SEARCH_TICKS = 400;

const DESCRIPTIONS = { ...DERIVED_CHANNELS, ...CHANNELS };

/** A recorded channel, a curve of `sortie.plot`, or the weights of all of a pilot's tasks. */
export type Quantity = `channel:${Channel}` | `script:${string}` | 'weights';

export interface Curve {
  /** Unique within a recording. */
  readonly key: string;
  readonly label: string;
  /** A colour token. */
  readonly colour: string;
  /** What it is read from, if that is not the recording on show. */
  readonly ghost?: Recording;
  /** NaN where there is no value. */
  at(tick: number): number;
}

export const CHANNEL_QUANTITIES = Object.keys(DESCRIPTIONS).map(
  (channel) => `channel:${channel}` as Quantity,
);

function detailOf(quantity: Quantity): string {
  return quantity.slice(quantity.indexOf(':') + 1);
}

export function titleOf(quantity: Quantity): string {
  if (quantity === 'weights') return 'Task weights';
  if (quantity.startsWith('script:')) return detailOf(quantity);
  const { label, unit } = DESCRIPTIONS[detailOf(quantity) as Channel];
  return unit ? `${label} (${unit})` : label;
}

/** The names that turn up in an entity's plots or weights. */
export function namesIn(
  recording: Recording,
  id: number,
  facet: 'plots' | 'weights',
  playhead: number,
): string[] {
  const { spawnTick = 0, death } = recording.entities.get(id) ?? {};
  const life = (death?.tick ?? recording.lastTick) - spawnTick;
  const ticks = Array.from(
    { length: SEARCH_TICKS + 1 },
    (_, step) => spawnTick + (life * step) / SEARCH_TICKS,
  );
  return [
    ...new Set(
      [...ticks, playhead].flatMap((tick) =>
        (recording.facetAt(id, facet, tick) ?? []).map(({ name }) => name),
      ),
    ),
  ];
}

export function curvesOf(recording: Recording, quantity: Quantity, ids: readonly number[]): Curve[] {
  if (quantity === 'weights') {
    return ids.slice(0, 1).flatMap((id) =>
      namesIn(recording, id, 'weights', 0).map((task) => ({
        key: `${id} weights:${task}`,
        label: task,
        colour: taskToken(task),
        at: (tick) =>
          recording.facetAt(id, 'weights', tick)?.find(({ name }) => name === task)?.weight ?? NaN,
      })),
    );
  }
  const detail = detailOf(quantity);
  return ids.map((id, place) => ({
    key: `${id} ${quantity}`,
    label: nameOf(recording, id),
    colour: seriesToken(place),
    at: quantity.startsWith('script:')
      ? (tick) => recording.facetAt(id, 'plots', tick)?.find(({ name }) => name === detail)?.value ?? NaN
      : (tick) => recording.valueAt(id, detail as Channel, tick),
  }));
}

/** An entity's curve as it was in the earlier flight. Ids follow the order of spawning, so it is found by name. */
export function ghostCurvesOf(ghost: Recording | null, quantity: Quantity, name: string): Curve[] {
  const twin = [...(ghost?.entities.values() ?? [])].find((info) => info.name === name);
  if (!ghost || !twin || quantity === 'weights') return [];
  const [curve] = curvesOf(ghost, quantity, [twin.id]);
  return [{ ...curve, key: `ghost ${curve.key}`, label: `${name} before`, colour: '--ink-faint', ghost }];
}
