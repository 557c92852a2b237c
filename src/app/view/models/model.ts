import { Box3, BufferAttribute, BufferGeometry, type Matrix4, type Texture } from 'three';
import type { Channel } from '../../../run';
import type { Rgb } from '../../ui/colour';
import type { Extent } from '../core/moment';
import type { TurretPiece } from './turret';

/** A piece of a model that is drawn in one call. Its geometry is in body axes. */
export interface Part {
  readonly geometry: BufferGeometry;
  readonly texture: Texture | null;
  readonly shown: 'always' | 'whole' | 'damaged';
  /** Its placings for evenly spaced values of a channel, from `least` to 1, or through one turn of a rotor. */
  readonly motion: {
    readonly channel: Channel | 'spin';
    readonly least: number;
    readonly poses: Matrix4[];
  } | null;
  readonly turret?: TurretPiece | null;
}

export interface Model {
  readonly parts: readonly Part[];
  readonly extent: Extent;
}

/**
 * Gives a geometry the one layout that the fleet draws: unindexed, with `position`, `normal`, `uv` and
 * `paint`, which is a colour and 1 where the side's colour replaces it.
 */
export function painted(
  source: BufferGeometry,
  colourAt: (vertex: number) => Rgb,
  livery: boolean,
): BufferGeometry {
  const count = source.index?.count ?? source.attributes.position.count;
  const vertexAt = (corner: number) => source.index?.getX(corner) ?? corner;
  const geometry = new BufferGeometry();
  for (const [name, size] of [
    ['position', 3],
    ['normal', 3],
    ['uv', 2],
  ] as const) {
    const from = source.attributes[name];
    const values = new Float32Array(count * size).map((_, at) =>
      from ? from.getComponent(vertexAt(Math.floor(at / size)), at % size) : 0,
    );
    geometry.setAttribute(name, new BufferAttribute(values, size));
  }
  if (!source.attributes.normal) geometry.computeVertexNormals();
  const paint = new Float32Array(4 * count);
  for (let corner = 0; corner < count; corner++)
    paint.set([...colourAt(vertexAt(corner)), Number(livery)], 4 * corner);
  return geometry.setAttribute('paint', new BufferAttribute(paint, 4));
}

export function boundsOf(geometries: readonly BufferGeometry[]): Box3 {
  const box = new Box3();
  for (const { attributes } of geometries)
    box.union(new Box3().setFromBufferAttribute(attributes.position as BufferAttribute));
  return box;
}

export function extentOf({ min, max }: Box3): Extent {
  const spanM = max.z - min.z;
  return { sizeM: Math.max(max.x - min.x, spanM, 0.1), spanM, tailM: -min.x, bellyM: -min.y };
}
