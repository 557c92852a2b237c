// The view mixes and lights colours as they are displayed, not in linear light: it is a drawing, not a photograph.

/** Red, green and blue, from 0 to 1. */
export type Rgb = readonly [number, number, number];

export function rgb(colour: number): Rgb {
  return [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255];
}

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** The colour a fraction of the way from one to another. The fraction is clamped. */
export function tint(from: number, to: number, fraction: number): number {
  const share = Math.min(Math.max(fraction, 0), 1);
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** 0 at `from`, 1 at `to`, and a smooth S between. `from` may be the greater. */
export function ease(from: number, to: number, value: number): number {
  const t = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return t * t * (3 - 2 * t);
}

/** The present value of a token such as `--ink`, for canvases. It forces a style pass: read it once a theme. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}
