// Lua's positions in a string count from 1, or back from the end if negative. Offsets count from 0.

/** The offset of the first byte of a range. It may lie beyond the end. */
export function startOffset(position: number, length: number): number {
  return position > 0 ? position - 1 : position === 0 ? 0 : Math.max(length + position, 0);
}

/** The offset after the last byte of a range. */
export function endOffset(position: number, length: number): number {
  return position >= 0 ? Math.min(position, length) : Math.max(length + position + 1, 0);
}
