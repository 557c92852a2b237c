import { addScaled, distance, subtract, type WorldVector } from '../../../math';
import type { EntityFrame } from '../../../run';
import { ease } from '../easing';
import type { Instant } from '../moment';

/**
 * What a script draws belongs to a whole tick, while its craft glides between ticks. This carries points
 * near the craft along with it, so that they do not shiver; points far from it stay where they are.
 */
export function carriedWith(
  { recording, frame }: Pick<Instant, 'recording' | 'frame'>,
  craft: EntityFrame,
): (point: WorldVector) => WorldVector {
  const origin = recording.positionAt(craft.info.id, Math.floor(frame.tick)) ?? craft.position;
  const glide = subtract(craft.position, origin);
  return (point) => addScaled(point, glide, ease(600, 200, distance(point, origin)));
}
