// A recording's curves, with the colours that they are drawn in.
import { type Quantity, type RecordedCurve, recordedCurvesOf, type Recording } from '../../../run/recording';
import { seriesToken, taskToken } from '../../common/colours';

export interface Curve extends RecordedCurve {
  /** A colour token. */
  readonly colour: string;
  /** What it is read from, if that is not the recording on show. */
  readonly ghost?: Recording;
}

function ownCurvesOf(recording: Recording, quantity: Quantity, ids: readonly number[]): Curve[] {
  return recordedCurvesOf(recording, quantity, ids).map((curve, place) => ({
    ...curve,
    colour: quantity === 'weights' ? taskToken(curve.label) : seriesToken(place),
  }));
}

/** An entity's curve as it was in the earlier flight. Ids follow the order of spawning, so it is found by name. */
function ghostCurvesOf(ghost: Recording | null, quantity: Quantity, name: string | undefined): Curve[] {
  const twin = [...(ghost?.entities.values() ?? [])].find((info) => info.name === name);
  if (!ghost || !twin || quantity === 'weights') return [];
  const [curve] = ownCurvesOf(ghost, quantity, [twin.id]);
  return [{ ...curve, key: `ghost ${curve.key}`, label: `${name} before`, colour: '--ink-faint', ghost }];
}

/** All that one plot shows: a curve for each entity, and the first one's ghost. */
export function curvesOf(
  recording: Recording,
  ghost: Recording | null,
  quantity: Quantity,
  ids: readonly number[],
): Curve[] {
  return [
    ...ownCurvesOf(recording, quantity, ids),
    ...ghostCurvesOf(ghost, quantity, recording.entities.get(ids[0])?.name),
  ];
}
