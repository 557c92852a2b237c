import {
  DataTexture,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
} from 'three';
import { shallow } from 'zustand/shallow';
import type { WorldVector } from '../../../math';
import type { TileKey } from '../../../pack';
import type { Patch } from '../../worker/terrain/patch-shape';
import { perlin } from '../../worker/terrain/perlin';
import type { AssetSource } from '../core/assets';
import type { Lens } from '../core/lens';
import type { Air } from './air';
import { PatchMesh } from './patch-mesh';
import { choosePatches, groundHeightM, nameOf } from './quadtree';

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

/** Few enough that the simulation, which shares the worker, is not kept waiting. */
const BATCH = 8;

/** Patches kept beyond those in use, at about 70 kB each. */
const SPARE = 400;

/** The terrain: it fetches the patches that a lens needs, and keeps a bounded number of them. */
export class Ground {
  readonly group = new Group();
  /** Whether ground that is in view, or soon may be, is still on its way. */
  loading = false;
  /** The oldest first. */
  private meshes = new Map<number, PatchMesh>();
  private carryOn = () => {};
  private readonly loaded = (name: number) => this.meshes.get(name)?.patch;

  constructor(
    private readonly air: Air,
    private readonly grain: Texture,
    private readonly assets: AssetSource,
    private readonly onArrival: () => void,
  ) {}

  heightM(point: WorldVector): number {
    return groundHeightM(point, this.loaded);
  }

  update(lens: Lens, detail: number): void {
    const { shown, needed, missing } = choosePatches(lens, detail, this.loaded);
    this.carryOn = () => this.update(lens, detail);
    this.group.clear();
    for (const { key, centre } of shown) {
      const mesh = this.meshes.get(nameOf(key))!;
      mesh.position.copy(lens.relative(centre));
      this.group.add(mesh);
    }
    if (this.meshes.size > needed.length + SPARE) this.evict(needed);
    if (missing.length > 0 && !this.loading) void this.load(missing.slice(0, BATCH));
  }

  /** Forgets every patch, those on their way included. */
  clear(): void {
    for (const mesh of this.meshes.values()) mesh.release();
    this.meshes = new Map();
    this.group.clear();
  }

  private evict(needed: readonly Patch[]): void {
    const keep = new Set(needed);
    for (const [name, mesh] of this.meshes) {
      if (this.meshes.size <= needed.length + SPARE / 2) return;
      if (keep.has(mesh.patch)) continue;
      mesh.release();
      this.meshes.delete(name);
    }
  }

  private async load(keys: TileKey[]): Promise<void> {
    const { meshes } = this;
    this.loading = true;
    const patches = await this.assets.patches(keys);
    this.loading = false;
    const cleared = meshes !== this.meshes;
    if (!cleared)
      for (const patch of patches ?? [])
        meshes.set(nameOf(patch.key), new PatchMesh(patch, this.air, this.grain));
    if (cleared) return this.onArrival();
    if (!patches) return;

    // Ground that is out of view is fetched without drawing a frame for it.
    const before = [...this.group.children];
    this.carryOn();
    if (!this.loading || !shallow(before, this.group.children)) this.onArrival();
  }
}
