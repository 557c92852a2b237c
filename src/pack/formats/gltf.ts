import * as z from 'zod';
import { PACK_LIMITS, PackError } from '../files/problem';
import { decodeUtf8 } from '../files/text';
import { pathText } from '../text/schema';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
/** An accessor with no data behind it is allocated from its count alone. */
const MOST_UNBACKED_ELEMENTS = 1_000_000;
const COMPRESSED_GEOMETRY = ['KHR_draco_mesh_compression', 'EXT_meshopt_compression'];

const index = z.int().min(0);
const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape)).default([]);

const schema = z.object({
  asset: z.object({ version: z.string().startsWith('2.') }),
  extensionsRequired: z.array(z.string()).default([]),
  buffers: listOf({ uri: z.string().optional(), byteLength: index }),
  bufferViews: listOf({ buffer: index, byteOffset: index.default(0), byteLength: index }),
  accessors: listOf({ bufferView: index.optional(), count: index }),
  images: listOf({ uri: z.string().optional() }),
  meshes: listOf({
    primitives: listOf({ attributes: z.record(z.string(), index), indices: index.optional() }),
  }),
  nodes: listOf({ children: z.array(index).default([]), mesh: index.optional() }),
});

type Gltf = z.output<typeof schema>;

/** The URIs that a model reads from outside its own file. */
export interface ModelLinks {
  readonly buffers: readonly string[];
  readonly images: readonly string[];
}

/** Checks that a `.glb` or `.gltf` file is sound and safe to hand to a renderer. Throws a `PackError` if not. */
export function checkGltf(bytes: Uint8Array): ModelLinks {
  const { json, binaryBytes } = chunksOf(bytes);
  const gltf = describe(json);
  const compression = gltf.extensionsRequired.find((name) => COMPRESSED_GEOMETRY.includes(name));
  if (compression) throw new PackError(`The model needs ${compression}. Export it without compression.`);
  checkData(gltf, binaryBytes);
  checkNodes(gltf);
  const links = (list: readonly { uri?: string }[]): string[] =>
    list.flatMap(({ uri }) => (uri === undefined || uri.startsWith('data:') ? [] : [uri]));
  return { buffers: links(gltf.buffers), images: links(gltf.images) };
}

function chunksOf(bytes: Uint8Array): { json: Uint8Array; binaryBytes: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 20 || view.getUint32(0, true) !== GLB_MAGIC) return { json: bytes, binaryBytes: 0 };
  if (view.getUint32(4, true) !== 2) throw new PackError('The model is not glTF version 2.');
  const jsonEnd = 20 + view.getUint32(12, true);
  if (Math.max(view.getUint32(8, true), jsonEnd) > bytes.length || view.getUint32(16, true) !== JSON_CHUNK) {
    throw new PackError('The model is damaged or cut short.');
  }
  return { json: bytes.subarray(20, jsonEnd), binaryBytes: Math.max(0, bytes.length - jsonEnd - 8) };
}

function describe(json: Uint8Array): Gltf {
  const text = decodeUtf8(json);
  if (text.startsWith('version https://git-lfs')) {
    throw new PackError('This is a Git LFS pointer, not the model. Run "git lfs pull".');
  }
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (cause) {
    throw new PackError('This is not a glTF model.', { cause });
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new PackError(
    `The model is not valid glTF 2: "${pathText(result.error.issues[0].path)}" is missing or wrong.`,
  );
}

function checkData({ buffers, bufferViews, accessors, meshes }: Gltf, binaryBytes: number): void {
  const sound =
    buffers.every(({ uri, byteLength }) => uri !== undefined || byteLength <= binaryBytes) &&
    bufferViews.every((view) => view.byteOffset + view.byteLength <= buffers[view.buffer]?.byteLength) &&
    accessors.every(
      ({ bufferView, count }) => bufferView === undefined || count <= bufferViews[bufferView]?.byteLength,
    ) &&
    accessors.reduce((sum, { bufferView, count }) => sum + (bufferView === undefined ? count : 0), 0) <=
      MOST_UNBACKED_ELEMENTS &&
    meshes
      .flatMap(({ primitives }) => primitives)
      .every(({ attributes, indices = 0 }) =>
        [indices, ...Object.values(attributes)].every((at) => at < accessors.length),
      );
  if (!sound) throw new PackError('The model points at data that it does not hold.');
}

/** The nodes must form trees: a loop would hang the renderer, and shared children multiply. */
function checkNodes({ nodes, meshes }: Gltf): void {
  const parents = new Map<number, number>();
  nodes.forEach(({ children, mesh }, parent) => {
    if (mesh !== undefined && mesh >= meshes.length)
      throw new PackError(`Node ${parent} names a missing mesh.`);
    for (const child of children) {
      if (child >= nodes.length || parents.has(child))
        throw new PackError(`Node ${child} is missing, or has two parents.`);
      parents.set(child, parent);
    }
  });
  for (const node of parents.keys()) {
    let depth = 0;
    for (let at: number | undefined = node; at !== undefined; at = parents.get(at)) {
      if (++depth > PACK_LIMITS.nesting)
        throw new PackError('The nodes form a loop, or nest more than 200 deep.');
    }
  }
}
