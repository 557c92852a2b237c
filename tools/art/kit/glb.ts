import { Box3, Color } from 'three';
import { areaOf, type Corner, moved, type Paint, type Point, type Shape } from './shape';

/** A named mesh. It is modelled in place; `motion` moves it about a pivot as one of the game's channels changes. */
export interface Part {
  readonly name: string;
  readonly shape: Shape;
  readonly motion?: {
    readonly channel: string;
    readonly pivot: Point;
    readonly path: 'rotation' | 'scale';
    /** Quaternions or scales, evenly spread over the channel's range. */
    readonly keys: readonly (readonly number[])[];
  };
}

const [FLOAT, UNSIGNED_SHORT] = [5126, 5123];
const [VERTICES, INDICES] = [34962, 34963];
const TYPES = ['SCALAR', 'VEC2', 'VEC3', 'VEC4'];

/** The binary half of a model, and its description. */
class Store {
  readonly chunks: Uint8Array[] = [];
  readonly bufferViews: object[] = [];
  readonly accessors: object[] = [];
  byteLength = 0;

  add(data: Float32Array | Uint16Array, width: number, target?: number, bounds: object = {}): number {
    const chunk = padded(new Uint8Array(data.buffer), 0);
    const bufferView =
      this.bufferViews.push({ buffer: 0, byteOffset: this.byteLength, byteLength: data.byteLength, target }) -
      1;
    this.chunks.push(chunk);
    this.byteLength += chunk.length;
    const componentType = data instanceof Float32Array ? FLOAT : UNSIGNED_SHORT;
    return (
      this.accessors.push({
        bufferView,
        componentType,
        count: data.length / width,
        type: TYPES[width - 1],
        ...bounds,
      }) - 1
    );
  }
}

export function glbOf(parts: readonly Part[]): Uint8Array {
  const store = new Store();
  const paints = [...new Set(parts.flatMap(({ shape }) => shape.map(({ paint }) => paint)))];
  const meshes = parts.map(({ name, shape, motion }) => {
    const [x, y, z] = motion?.pivot ?? [0, 0, 0];
    const local = moved(shape, [-x, -y, -z]);
    const primitives = paints.flatMap((paint, material) => {
      const faces = local.filter((face) => face.paint === paint);
      return faces.length > 0 ? [{ ...primitiveOf(faces, store), material }] : [];
    });
    return { name, primitives };
  });
  const animations = parts.flatMap(({ motion }, node) => (motion ? [animationOf(motion, node, store)] : []));
  const description = {
    asset: { version: '2.0', generator: 'Sortie' },
    scene: 0,
    scenes: [{ nodes: parts.map((_, node) => node) }],
    nodes: parts.map(({ name, motion }, mesh) => ({ name, mesh, translation: motion?.pivot })),
    meshes,
    materials: paints.map(materialOf),
    animations: animations.length > 0 ? animations : undefined,
    accessors: store.accessors,
    bufferViews: store.bufferViews,
    buffers: [{ byteLength: store.byteLength }],
  };
  const json = padded(Buffer.from(JSON.stringify(description)), 0x20);
  return Buffer.concat([
    Buffer.from('glTF'),
    words(2, 28 + json.length + store.byteLength, json.length),
    Buffer.from('JSON'),
    json,
    words(store.byteLength),
    Buffer.from('BIN\0'),
    ...store.chunks,
  ]);
}

function primitiveOf(faces: Shape, store: Store): object {
  const vertices = new Map<string, { index: number; corner: Corner }>();
  const indexOf = (corner: Corner): number => {
    const key = [...corner.position, ...corner.normal].map((value) => Math.round(value * 1e4)).join();
    const vertex = vertices.get(key) ?? { index: vertices.size, corner };
    vertices.set(key, vertex);
    return vertex.index;
  };
  const indices = faces
    .flatMap(({ corners }) => corners.slice(2).map((corner, at) => [corners[0], corners[at + 1], corner]))
    .filter((triangle) => areaOf(triangle.map(({ position }) => position)).length() > 1e-9)
    .flatMap((triangle) => triangle.map(indexOf));
  const corners = [...vertices.values()].map(({ corner }) => corner);
  const positions = Float32Array.from(corners.flatMap(({ position }) => [...position]));
  const normals = Float32Array.from(corners.flatMap(({ normal }) => [...normal]));
  const { min, max } = new Box3().setFromArray(positions);
  return {
    attributes: {
      POSITION: store.add(positions, 3, VERTICES, { min: [...min], max: [...max] }),
      NORMAL: store.add(normals, 3, VERTICES),
    },
    indices: store.add(Uint16Array.from(indices), 1, INDICES),
  };
}

function animationOf(
  { channel, path, keys }: NonNullable<Part['motion']>,
  node: number,
  store: Store,
): object {
  const times = Float32Array.from(keys, (_, key) => key / (keys.length - 1));
  const input = store.add(times, 1, undefined, { min: [0], max: [1] });
  const output = store.add(Float32Array.from(keys.flat()), keys[0].length);
  return { name: channel, samplers: [{ input, output }], channels: [{ sampler: 0, target: { node, path } }] };
}

function materialOf({ name, colour, metallic = 0, roughness = 0.6 }: Paint): object {
  const baseColorFactor = [...new Color(colour).toArray().map((part) => Number(part.toFixed(4))), 1];
  return {
    name,
    pbrMetallicRoughness: { baseColorFactor, metallicFactor: metallic, roughnessFactor: roughness },
  };
}

function padded(bytes: Uint8Array, fill: number): Uint8Array {
  return Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
}

function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer);
}
