import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

const perlin = new ImprovedNoise();

/** Rolling noise of about ±0.6 whose largest features are `size` across. Each `layer` is unrelated to the rest. */
export function rolling(x: number, y: number, size: number, octaves: number, layer: number): number {
  let [u, v, sum] = [x / size, y / size, 0];
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight /= 2) {
    sum += weight * perlin.noise(u + 100, v + 100, layer * 7.31 + octave * 1.77);
    // Each octave is turned, so that the lattices do not line up.
    [u, v] = [1.6 * u - 1.2 * v, 1.2 * u + 1.6 * v];
  }
  return sum;
}

/** Eases from 0 at `from` to 1 at `to`. Either may be the larger. */
export function ramp(value: number, from: number, to: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** A repeatable value in [0, 1) for a whole number. */
export function scatter(key: number): number {
  let hash = Math.imul(key ^ (key >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}
