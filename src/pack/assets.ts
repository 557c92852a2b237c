import { decode, hasPngSignature } from 'fast-png';
import { type Tile, TILE_SIZE } from './defs';
import { type PackFiles, sizeOf, versionOf } from './files/files';
import { normalisePath } from './files/paths';
import { PACK_LIMITS, PackError, PastLimit, type Problem } from './files/problem';
import { checkGltf } from './formats/gltf';
import type { TileFiles } from './formats/layout';
import { attempt, type Contents } from './pack';
import type { Model, Pack } from './types';

/** The file that a model's URI points at. Nothing outside the pack can be reached this way. */
function linkedPath(contents: Contents, modelPath: string, uri: string): string | undefined {
  if (isAddress(uri)) return undefined;
  const folder = modelPath.slice(0, modelPath.lastIndexOf('/') + 1);
  const path = normalisePath(folder + unescaped(uri));
  return path === null ? undefined : contents.layout.paths.get(path.toLowerCase());
}

/** Exporters percent-encode spaces and letters beyond ASCII. A URI that is not so encoded is taken as it is. */
function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function isAddress(uri: string): boolean {
  return /^\s*([a-z][a-z0-9+.-]*:|[/\\])/i.test(uri);
}

export function modelProblems(contents: Contents, path: string): Problem[] {
  const links = contents.remembered(path, () => attempt(() => checkGltf(contents.files.read(path))));
  if ('fault' in links) return [contents.problemIn(path, 'error', links.code, links.fault)];
  const absent = (uris: readonly string[]): string[] =>
    uris.filter((uri) => !linkedPath(contents, path, uri));
  const [buffer] = absent(links.value.buffers);
  if (buffer)
    return [contents.problemIn(path, 'error', 'missing-asset', `Its buffer "${buffer}" is not in the pack.`)];
  const images = absent(links.value.images);
  const address = images.find(isAddress);
  if (address) {
    return [
      contents.problemIn(
        path,
        'warning',
        'ignored',
        `Its texture "${address}" is outside the pack, and is never fetched.`,
      ),
    ];
  }
  if (images.length === 0) return [];
  return [
    contents.problemIn(path, 'note', 'missing-asset', `Its texture "${images[0]}" is not in the pack.`),
  ];
}

/** Null if the file fails its checks. */
export function loadModel(contents: Contents, path: string): Model | null {
  if (modelProblems(contents, path).some(({ severity }) => severity === 'error')) return null;
  const read = (file: string | undefined): Uint8Array | null => {
    const result = file === undefined ? null : attempt(() => contents.files.read(file));
    return result && 'value' in result ? result.value : null;
  };
  const bytes = read(path);
  return (
    bytes && { pack: contents.id, path, bytes, resource: (uri) => read(linkedPath(contents, path, uri)) }
  );
}

/** 50 kB each, so 38 MB for all packs together: some 270 km square at level 10. */
export const CACHED_TILES = 768;
const SEA_LEVEL_SAMPLE = 32_768;

interface Decoded {
  readonly tile: Tile | null;
  readonly problems: readonly Problem[];
}

/** Least recently used first. It outlives reloads, since its keys name file contents, not packs. */
const cache = new Map<string, Decoded>();
const versionNumbers = new WeakMap<object, number>();
let versionsSeen = 0;

function versionNumber(files: PackFiles, path: string): number {
  const version = versionOf(files, path);
  const number = versionNumbers.get(version) ?? ++versionsSeen;
  versionNumbers.set(version, number);
  return number;
}

export function cachedTile(contents: Contents, paths: TileFiles): Decoded {
  const { files } = contents;
  const { heights = '', cover } = paths;
  const key = `${versionNumber(files, heights)}/${cover ? versionNumber(files, cover) : 0}/${heights}`;
  const decoded = cache.get(key) ?? decodeTile(contents, paths);
  cache.delete(key);
  cache.set(key, decoded);
  if (cache.size > CACHED_TILES) cache.delete(cache.keys().next().value as string);
  return decoded;
}

/** Decodes every tile of a pack. That takes seconds on a large one, so only a deliberate check should. */
export function checkTerrain({ contents }: Pack): Problem[] {
  return [...contents.layout.tiles.values()].flatMap((paths) => decodeTile(contents, paths).problems);
}

function decodeTile(contents: Contents, paths: TileFiles): Decoded {
  const problems: Problem[] = [];
  const samplesOf = (path: string | undefined, depths: readonly number[]): ArrayLike<number> | null => {
    if (!path) return null;
    const result = attempt(() =>
      readGreyPng(contents.files, path, { noun: 'tile', width: TILE_SIZE, height: TILE_SIZE, depths }),
    );
    if ('value' in result) return result.value;
    problems.push(contents.problemIn(path, 'error', result.code, result.fault));
    return null;
  };
  const samples = samplesOf(paths.heights, [16]);
  const classes = samplesOf(paths.cover, [16, 8]);
  if (!samples) return { tile: null, problems };
  const heights = new Int16Array(samples.length);
  for (let at = 0; at < heights.length; at++) heights[at] = samples[at] - SEA_LEVEL_SAMPLE;
  // Narrowing to bytes keeps the low byte, which is the class.
  return { tile: Object.freeze({ heights, cover: classes && new Uint8Array(classes) }), problems };
}

/** The samples of a PNG that must have this size and one of these depths, the usual one first. Throws a `PackError`. */
export function readGreyPng(
  files: PackFiles,
  path: string,
  wanted: { noun: string; width: number; height: number; depths: readonly number[] },
): ArrayLike<number> {
  const { noun, depths } = wanted;
  if (sizeOf(files, path) > PACK_LIMITS.tileBytes)
    throw new PastLimit(`The ${noun} is larger than the limit of 128 kB.`);
  const png = files.read(path);
  if (png.length < 33 || !hasPngSignature(png)) throw new PackError(`The ${noun} is not a PNG file.`);
  // The header is checked first, because the decoder allocates whatever size it claims.
  const header = new DataView(png.buffer, png.byteOffset + 16, 10);
  const [width, height, depth, colour] = [
    header.getUint32(0),
    header.getUint32(4),
    header.getUint8(8),
    header.getUint8(9),
  ];
  if (width !== wanted.width || height !== wanted.height || !depths.includes(depth) || colour !== 0) {
    const found = `${width} × ${height}, ${depth}-bit ${colour === 0 ? 'greyscale' : 'colour'}`;
    throw new PackError(
      `A ${noun} must be ${wanted.width} × ${wanted.height}, ${depths[0]}-bit greyscale, not ${found}.`,
    );
  }
  try {
    const { data } = decode(png);
    if (data.length === width * height) return data;
  } catch (cause) {
    throw new PackError(`The ${noun} is damaged or cut short.`, { cause });
  }
  throw new PackError(`The ${noun} holds another size than its header says.`);
}
