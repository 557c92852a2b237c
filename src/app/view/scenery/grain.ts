import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { perlin } from './perlin';

const SIDE = 256;
const OCTAVES = [4, 8, 16, 32, 64];

/**
 * The one repeating texture that roughens ground, sea, cloud and smoke. Red is the height of a field of
 * ridges, green and blue are its slopes, and alpha is billowing noise. All are centred on a half.
 */
export function createGrain(anisotropy: number): DataTexture {
  const ridges = new Float32Array(SIDE * SIDE);
  const billows = new Float32Array(SIDE * SIDE);
  for (let i = 0; i < ridges.length; i++) {
    const [x, y] = [(i % SIDE) / SIDE, Math.floor(i / SIDE) / SIDE];
    for (const cells of OCTAVES) {
      // The shift keeps the octaves' lattices from lining up.
      const wave = perlin(x * cells + 0.37 * Math.log2(cells), y * cells + 0.61 * Math.log2(cells), cells);
      ridges[i] += (0.3 - Math.abs(wave)) * (4 / cells) ** 0.9;
      billows[i] += wave * (4 / cells) ** 0.85;
    }
  }

  const ridgeAt = (x: number, y: number) => ridges[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];
  const texels = new Uint8ClampedArray(4 * SIDE * SIDE);
  for (let i = 0; i < ridges.length; i++) {
    const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
    texels[4 * i] = 128 + 150 * ridges[i];
    texels[4 * i + 1] = 128 + 420 * (ridgeAt(x + 1, y) - ridgeAt(x - 1, y));
    texels[4 * i + 2] = 128 + 420 * (ridgeAt(x, y + 1) - ridgeAt(x, y - 1));
    texels[4 * i + 3] = 128 + 105 * billows[i];
  }
  return Object.assign(new DataTexture(new Uint8Array(texels.buffer), SIDE, SIDE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy,
    needsUpdate: true,
  });
}
