import { RepeatWrapping, Texture } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';

export type ReadResource = (uri: string) => Promise<Uint8Array | null>;

/** A source checkout names a KTX2 file that it does not hold, and keeps the PNG master beside the model. */
function drawableUri(uri: string): string {
  return uri.replace(/^(?:.*\/)?([^/]*)\.ktx2$/i, 'textures-src/$1.png');
}

/** Null if the image is missing or cannot be decoded, which leaves a material its base colour. */
export async function loadTexture(
  parser: GLTFParser,
  index: number,
  read: ReadResource,
): Promise<Texture | null> {
  const { uri, bufferView } = parser.json.images?.[parser.json.textures?.[index]?.source] ?? {};
  const bytes = await (bufferView === undefined
    ? uri && read(drawableUri(uri))
    : parser.getDependency('bufferView', bufferView));
  const bitmap = bytes && (await createImageBitmap(new Blob([bytes])).catch(() => null));
  if (!bitmap) return null;
  return Object.assign(new Texture(bitmap), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    needsUpdate: true,
  });
}
