import type { ScreenPoint } from '../core/lens';
import type { Label } from './sketch';

/** A screen with more than this many labels is unreadable, and text is the dearest thing to draw. */
const MOST_LABELS = 28;
const MOST_TRIES = 120;

export interface Box extends ScreenPoint {
  readonly width: number;
  readonly height: number;
}

type Size = Pick<Box, 'width' | 'height'>;

export interface Wanted {
  readonly at: ScreenPoint;
  readonly label: Label;
}

export interface Placed extends Wanted {
  readonly box: Box;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * The first corner round an anchor where a box of this size is on the screen and clear of those taken,
 * or null. The order of the corners is fixed, so a label stays put for as long as its place is free.
 */
export function findRoom(
  anchor: ScreenPoint,
  clearPx: number,
  { width, height }: Size,
  screen: Size,
  taken: readonly Box[],
): Box | null {
  const reach = clearPx * Math.SQRT1_2 + 2;
  for (const lift of [0, height + 2]) {
    for (const y of [anchor.y - reach - height - lift, anchor.y + reach + lift]) {
      for (const x of [anchor.x + reach, anchor.x - reach - width]) {
        const box = { x, y, width, height };
        const onScreen = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
        if (onScreen && !taken.some((other) => overlap(box, other))) return box;
      }
    }
  }
  return null;
}

/** Gives labels their places, the highest in rank first. Those that find no room are left out. */
export function arrange(
  wanted: readonly Wanted[],
  measure: (label: Label) => Size,
  screen: Size,
  reserved: readonly Box[],
): Placed[] {
  const ranked = wanted.toSorted((a, b) => b.label.rank - a.label.rank).slice(0, MOST_TRIES);
  const taken = [...reserved];
  // No label may cover a craft that is named.
  for (const { at, label } of ranked) {
    const half = label.glyph ? 0.7 * (label.clearPx ?? 0) : 0;
    if (half > 0) taken.push({ x: at.x - half, y: at.y - half, width: 2 * half, height: 2 * half });
  }
  const placed: Placed[] = [];
  for (const { at, label } of ranked) {
    const box = findRoom(at, label.clearPx ?? 4, measure(label), screen, taken);
    if (!box) continue;
    taken.push(box);
    if (placed.push({ at, label, box }) === MOST_LABELS) break;
  }
  return placed;
}
