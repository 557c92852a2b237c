import type { ComponentType } from 'react';
import { addScaled, distance, subtract, type WorldVector } from '../../../math';
import type { EntityFrame } from '../../../run';
import { ease } from '../../ui/colour';
import type { Instant, Moment } from '../core/moment';
import type { Glyph, Sketch } from '../sketch/sketch';

/** One line of an overlay's legend. */
export interface Key {
  readonly sample: 'line' | 'dashed' | 'area' | Glyph;
  readonly colour: number;
  readonly dashed?: boolean;
  readonly text: string;
}

/** Something drawn over the world to explain it. To add one, write its file and list it in `index.ts`. */
export interface Overlay {
  /** Links store it, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly shownAtFirst: boolean;
  readonly legend: readonly Key[];
  /** Called on every frame. It must depend on the moment alone. */
  draw?(moment: Moment, sketch: Sketch): void;
  /** A line for under an entity's name. */
  caption?(entity: EntityFrame, moment: Moment): string | null;
  /** A card in a corner of the view, about the entity in focus. */
  readonly Card?: ComponentType<{ focusId: number | null }>;
}

/** Which labels give way to which. */
export const RANK = { focus: 100, alarm: 80, reading: 70, craft: 60, note: 40, scenery: 20 } as const;

/** Stands for "the side's colour" in a legend. */
export const ANY_SIDE = 0xdde3ec;

export function rangeText(metres: number): string {
  return metres < 995
    ? `${Math.round(metres / 10) * 10} m`
    : `${(metres / 1000).toFixed(metres < 19_950 ? 1 : 0)} km`;
}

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
