// A pack as the game wants it. This runs in the worker.
import { strToU8, zipSync } from 'fflate';
import {
  type FileContent,
  type Library,
  MANIFEST_FILE,
  type Pack,
  type PackFiles,
  withEdits,
} from '../../pack';
import { projectOf } from '../../script/language/project';
import { manifestOf } from './manifest';

export interface Exported {
  readonly zip: Uint8Array<ArrayBuffer>;
  /** The names of the modules that were copied in. */
  readonly copied: readonly string[];
  /** Those that a script requires and no pack has. */
  readonly missing: readonly string[];
}

/** Zip entries carry a date. With a fixed one, the same pack gives the same zip. */
const MODIFIED = new Date(2020, 0, 1);
const COMPRESSED = /\.(png|jpe?g|ktx2|ogg|zip)$/i;

export function zipOf(files: PackFiles, folder: string): Uint8Array<ArrayBuffer> {
  const entries = files.paths.map((path) => [
    `${folder}/${path}`,
    [files.read(path), { level: COMPRESSED.test(path) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED }) as Uint8Array<ArrayBuffer>;
}

/** Loose scripts get a manifest, and their place in `ai/`. */
function laidOut({ id, files, loose }: Pack): PackFiles {
  if (!loose) return files;
  const moves = files.paths
    .filter((path) => /^[^/]*\.lua$/i.test(path))
    .flatMap((path) => [
      [path, null],
      [`ai/${path}`, files.read(path)],
    ]);
  return withEdits(files, {
    ...Object.fromEntries(moves),
    [MANIFEST_FILE]: manifestOf({ id, name: id }, []),
  });
}

/** The game looks for a module only in the script's own pack, so those of other packs are copied in. */
export function exportPack(library: Library, id: string): Exported {
  const pack = library.pack(id)!;
  const project = projectOf(library);
  const scripts = new Set(library.scripts.filter((script) => script.pack === id));
  const copies = new Map<string, FileContent>();
  const missing = new Set<string>();
  for (const script of scripts) {
    for (const { name } of project.analyse(script).file.requirements) {
      // Whichever file asks, a module is looked for from the pack of the script that flies.
      const module = library.module(name.value, id, false).script;
      if (!module) missing.add(name.value);
      else if (module.pack !== id && !copies.has(module.name)) {
        copies.set(module.name, strToU8(module.text));
        scripts.add(module);
      }
    }
  }
  const added = Object.fromEntries(Array.from(copies, ([name, text]) => [`ai/${name}.lua`, text]));
  const zip = zipOf(withEdits(laidOut(pack), added), pack.manifest.id);
  return { zip, copied: [...copies.keys()].sort(), missing: [...missing].sort() };
}
