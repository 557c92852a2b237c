import { attempt, type Contents } from './contents';
import { normalisePath } from './files/paths';
import type { Problem } from './files/problem';
import { checkGltf } from './formats/gltf';
import type { Model } from './types';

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
