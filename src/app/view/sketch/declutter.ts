import type { ScreenPoint } from '../lens';

export interface Box extends ScreenPoint {
  readonly width: number;
  readonly height: number;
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
  { width, height }: Pick<Box, 'width' | 'height'>,
  screen: Pick<Box, 'width' | 'height'>,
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
