import { mix } from '../../../math';

const GRADIENTS = Float64Array.from({ length: 32 }, (_, i) =>
  (i % 2 ? Math.sin : Math.cos)((Math.floor(i / 2) * Math.PI) / 8),
);

function slope(cellX: number, cellY: number, x: number, y: number): number {
  const gradient = (mix(Math.imul(cellX, 0x9e3779b1) ^ cellY) & 15) * 2;
  return GRADIENTS[gradient] * x + GRADIENTS[gradient + 1] * y;
}

/** Smooth noise in about -1..1, with features one unit apart. It repeats after `period`, a power of two. */
export function perlin(x: number, y: number, period = 1 << 24): number {
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const u = x - cellX;
  const v = y - cellY;
  const wrap = period - 1;
  const x0 = cellX & wrap;
  const y0 = (cellY & wrap) + period;
  const x1 = (cellX + 1) & wrap;
  const y1 = ((cellY + 1) & wrap) + period;
  const s = u * u * (3 - 2 * u);
  const t = v * v * (3 - 2 * v);
  const low = slope(x0, y0, u, v) * (1 - s) + slope(x1, y0, u - 1, v) * s;
  const high = slope(x0, y1, u, v - 1) * (1 - s) + slope(x1, y1, u - 1, v - 1) * s;
  return 1.5 * (low * (1 - t) + high * t);
}
