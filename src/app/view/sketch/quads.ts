import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';

const FIRST_CAPACITY = 1024;

/** Far more than can be read on a screen. Past it, a frame's further quads are dropped. */
const MOST_QUADS = 131_072;

/**
 * Translucent quads, written anew on each frame and drawn in one call. They are plain vertices, not
 * instances, because software WebGL pays for each instance as for a draw call. Shaders write
 * premultiplied colour, so that one batch can both cover and glow.
 */
export class Quads {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  /** Replaced when it grows: read it after `add`. */
  floats = new Float32Array(0);
  private buffer = new InterleavedBuffer(this.floats, 1);
  private readonly stride: number;
  private count = 0;

  /** `layout` gives each attribute's number of floats, in the order in which they are written. */
  constructor(
    private readonly layout: Readonly<Record<string, number>>,
    shader: ShaderMaterialParameters,
    renderOrder: number,
  ) {
    this.stride = Object.values(layout).reduce((sum, size) => sum + size);
    const material = new ShaderMaterial({
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      ...shader,
    });
    this.mesh = Object.assign(new Mesh(new BufferGeometry(), material), {
      frustumCulled: false,
      renderOrder,
    });
    this.reserve(FIRST_CAPACITY);
  }

  /** Where in `floats` the next quad's four vertices go, in order round its edge. */
  add(): number {
    const quadSize = 4 * this.stride;
    if (this.count === MOST_QUADS) this.count--;
    if (this.count * quadSize === this.floats.length) this.reserve(2 * this.count);
    return this.count++ * quadSize;
  }

  /** Hands the frame's quads to the GPU, and starts the next frame's. */
  flush(): void {
    this.mesh.visible = this.count > 0;
    this.mesh.geometry.setDrawRange(0, 6 * this.count);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, 4 * this.stride * this.count);
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private reserve(quads: number): void {
    const floats = new Float32Array(quads * 4 * this.stride);
    floats.set(this.floats);
    this.floats = floats;
    this.buffer = new InterleavedBuffer(floats, this.stride).setUsage(DynamicDrawUsage);

    const geometry = new BufferGeometry();
    let offset = 0;
    for (const [name, size] of Object.entries(this.layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    const corners = [0, 1, 2, 0, 2, 3];
    const index = new Uint32Array(6 * quads).map((_, i) => 4 * Math.floor(i / 6) + corners[i % 6]);
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry.setIndex(new BufferAttribute(index, 1));
  }
}
