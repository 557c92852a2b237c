// A pack as the game wants it. This runs in the worker.
import { zipSync } from 'fflate';
import {
  encodeUtf8,
  type FileContent,
  filesFrom,
  type Library,
  loadPack,
  MANIFEST_FILE,
  type Pack,
  PACK_LIMITS,
  PackError,
  type PackFiles,
  readText,
  withEdits,
} from '../../pack';
import { bundledChanges, type Link, type LinkMoment, makeLink, packHash, type RunSpec } from '../../run';
import { projectOf } from '../../script/language/project';
import { type Identity, manifestOf, renamedManifest } from './manifest';
import { textsOf } from './pack-cache';
import type { Edits, PackSource } from './protocol';
import { packFrom } from './sources';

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

function zipOf(files: PackFiles, folder: string): Uint8Array<ArrayBuffer> {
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
        copies.set(module.name, encodeUtf8(module.text));
        scripts.add(module);
      }
    }
  }
  const added = Object.fromEntries(Array.from(copies, ([name, text]) => [`ai/${name}.lua`, text]));
  const zip = zipOf(withEdits(laidOut(pack), added), pack.manifest.id);
  return { zip, copied: [...copies.keys()].sort(), missing: [...missing].sort() };
}

// The worker's side of the workspace and of links.

export interface PackTools {
  /** Reads a pack without loading it. Throws if it is none. */
  identify(source: PackSource): Promise<Identity>;
  /** What a link names it by. */
  hash(source: PackSource): Promise<string>;
  /** Every file of it that can be edited. */
  texts(source: PackSource): Promise<Record<string, string>>;
  zip(id: string, texts: Readonly<Record<string, string>>): Blob;
  fork(id: string, edits: Edits, as: Identity): Blob;
  copy(source: PackSource, as: Identity): Promise<Blob>;
  export(id: string, edits: Edits): Exported;
  link(spec: RunSpec, edits: Edits, moment: LinkMoment): Link;
  bundledChanges(link: Link, edits: Edits): string | null;
  /** The only request that Sortie ever makes to another site. Call it only once the user has agreed. */
  fetchZip(url: string): Promise<Blob>;
}

function copyOf({ files, contents }: Pack, as: Identity): Blob {
  const path = contents.layout.paths.get(MANIFEST_FILE);
  if (!path) throw new PackError('It has no manifest. Export it, and open the zip.');
  const renamed = withEdits(files, { [path]: renamedManifest(readText(files, path), as) });
  if (loadPack(renamed).id !== as.id) throw new PackError(`${path} must give its id on a line of its own.`);
  return new Blob([zipOf(renamed, as.id)]);
}

async function fetchZip(url: string): Promise<Blob> {
  const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer' }).catch((cause) => {
    throw new PackError('The site did not answer, or does not let other sites read it (CORS).', { cause });
  });
  if (!response.ok || !response.body)
    throw new PackError(`The site answered with status ${response.status}.`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  for (let size = 0; Math.max(size, Number(response.headers.get('content-length'))) <= PACK_LIMITS.bytes;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new PackError('The zip is larger than the limit of 1 GB.');
}

export function packTools(libraryWith: (edits: Edits) => Library): PackTools {
  return {
    async identify(source) {
      const { id, manifest } = await packFrom(source);
      return { id, name: manifest.name };
    },
    hash: async (source) => packHash((await packFrom(source)).files),
    texts: async (source) => textsOf(await packFrom(source)),
    zip: (id, texts) => new Blob([zipOf(filesFrom(texts), id)]),
    fork: (id, edits, as) => copyOf(libraryWith(edits).pack(id)!, as),
    copy: async (source, as) => copyOf(await packFrom(source), as),
    export: (id, edits) => exportPack(libraryWith(edits), id),
    link: (spec, edits, moment) => makeLink(libraryWith(edits), spec, moment),
    bundledChanges: (link, edits) => bundledChanges(link, libraryWith(edits)),
    fetchZip,
  };
}
