import { Contents } from './contents';
import type { PackFiles } from './files/files';
import { MANIFEST_FILE, noManifest } from './files/paths';
import { PackError, type Problem } from './files/problem';
import { TEXT_KINDS } from './formats';
import { bareManifest, type Manifest } from './formats/manifest';
import type { Pack } from './types';

/**
 * Reads the manifest now, and each other file when it is first needed. To reload cheaply after an edit, pass
 * `withEdits(pack.files, …)`. Throws a `PackError` if the manifest is missing or faulty.
 */
export function loadPack(files: PackFiles, { bundled = false }: { bundled?: boolean } = {}): Pack {
  const unnamed = new Contents('', files, false);
  const path = unnamed.layout.paths.get(MANIFEST_FILE);
  if (!path) throw noManifest(files.paths);
  const { def: manifest, problems } = unnamed.read('manifest', path);
  if (manifest) return packOf(manifest.id, manifest, files, { bundled, loose: false });
  const lines = problems.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
  throw new PackError(lines.join('\n'), { cause: problems });
}

/** A folder of `.lua` and `.yaml` files with no manifest. Its missions can use every loaded pack. */
export function loosePack(id: string, files: PackFiles): Pack {
  return packOf(id, bareManifest(id), files, { bundled: false, loose: true });
}

/** A pack of the same kind as another, made of other files. */
export function packLike(
  { id, bundled, loose, alias }: Pick<Pack, 'id' | 'bundled' | 'loose'> & { alias?: boolean },
  files: PackFiles,
): Pack {
  if (alias) return aliasOf(id, { loose }, files);
  return loose ? loosePack(id, files) : loadPack(files, { bundled });
}

export function aliasOf(id: string, { loose }: Pick<Pack, 'loose'>, files: PackFiles): Pack {
  const { manifest } = loose ? loosePack(id, files) : loadPack(files);
  return packOf(id, manifest, files, { bundled: false, loose, alias: true });
}

export function packOf(
  id: string,
  manifest: Manifest,
  files: PackFiles,
  traits: Pick<Pack, 'bundled' | 'loose'> & { alias?: boolean },
): Pack {
  const contents = new Contents(id, files, traits.loose);
  return Object.freeze({
    id,
    manifest,
    files,
    bundled: traits.bundled,
    loose: traits.loose,
    alias: traits.alias ?? false,
    contents,
    get problems(): Problem[] {
      const { named, ignored } = contents.layout;
      return [
        ...TEXT_KINDS.flatMap((kind) =>
          [...named[kind].values()].flatMap((path) => contents.read(kind, path).problems),
        ),
        ...ignored.map(({ path, reason }) => contents.problemIn(path, 'warning', 'ignored', reason)),
      ];
    },
  });
}
