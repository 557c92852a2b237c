// What the worker does with whole packs: reading, copying and exporting them, and making links to them.
import {
  editedManifest,
  filesFrom,
  type Library,
  loadPack,
  MANIFEST_FILE,
  type Pack,
  PACK_LIMITS,
  PackError,
  readText,
  withEdits,
  zipOf,
} from '../../pack';
import {
  bundledChanges,
  exportPack,
  type Link,
  type LinkMoment,
  makeLink,
  packHash,
  type RunSpec,
  zipForGame,
} from '../../run';
import { type Identity, manifestOf, plainName } from './manifest';
import { textsOf } from './pack-cache';
import type { Edits, PackSource } from './protocol';
import { renameReferences, type Rewritten } from './script-references';
import { runJob } from './slices';
import { packFrom } from './sources';

export interface PackTools {
  /** Reads a pack without loading it. Throws if it is none. */
  identify(source: PackSource): Promise<Identity>;
  /** What a link names it by. */
  hash(source: PackSource): Promise<string>;
  /** Every file of it that can be edited. */
  texts(source: PackSource): Promise<Record<string, string>>;
  zip(id: string, texts: Readonly<Record<string, string>>): Blob;
  fork(id: string, edits: Edits, as: Identity): Blob;
  /** A copy of one of several packs that are copied together, which names the others' copies in place of them. */
  copyAmong(id: string, edits: Edits, copies: ReadonlyMap<string, Identity>): Blob;
  renameReferences(file: { pack: string; path: string }, to: string, edits: Edits): Rewritten[];
  export(id: string, edits: Edits): ReturnType<typeof zipForGame>;
  /** Flies the export's tests as the game would, and gives what would not work there. */
  proveExport(
    id: string,
    edits: Edits,
    port: MessagePort,
  ): Promise<ReturnType<typeof zipForGame>['problems']>;
  link(spec: RunSpec, edits: Edits, moment: LinkMoment): Link;
  bundledChanges(link: Link, edits: Edits): string | null;
  /** The only request that Sortie ever makes to another site. Call it only once the user has agreed. */
  fetchZip(url: string): Promise<Blob>;
}

/** A sound manifest under another id. It keeps its namespace, so that the ids inside the pack still hold. */
export function renamedManifest(text: string, { id, name, group }: Identity): string {
  const { namespace } = loadPack(filesFrom({ [MANIFEST_FILE]: text })).manifest;
  const renamed = Object.entries({ name: plainName(name), id, namespace }).reduce(
    (edited, [key, value]) => editedManifest(edited, ['mod', key], value),
    text,
  );
  return group ? editedManifest(renamed, ['sortie', 'group'], group) : renamed;
}

function copyOf({ files, contents }: Pack, as: Identity): Blob {
  const path = contents.layout.paths.get(MANIFEST_FILE);
  if (!path) throw new PackError('It has no manifest. Export it, and open the zip.');
  const renamed = withEdits(files, { [path]: renamedManifest(readText(files, path), as) });

  return new Blob([zipOf(renamed, as.id)]);
}

/** Loose scripts become a pack. One that may borrow from a bundled pack's copy comes to depend on it, so as to find it. */
function copyAmong(library: Library, id: string, copies: ReadonlyMap<string, Identity>): Blob {
  const pack = library.pack(id)!;
  const idOf = (other: string) => copies.get(other)?.id ?? other;
  const lenders = pack.bundled ? [] : library.packs.filter((other) => other.bundled && copies.has(other.id));
  const depends = [...new Set([...pack.manifest.depends, ...lenders.map((other) => other.id)].map(idOf))];
  const texts = Object.entries(textsOf(pack)).map(([path, text]) => [
    pack.loose ? `ai/${path}` : path,
    path.toLowerCase() === MANIFEST_FILE
      ? editedManifest(text, ['mod', 'depends'], depends)
      : text.replace(/(?<=\blua[ \t]+)[\w./-]+(?=:)/g, idOf),
  ]);
  const files = pack.loose
    ? filesFrom({ ...Object.fromEntries(texts), [MANIFEST_FILE]: manifestOf(copies.get(id)!, depends) })
    : withEdits(
        pack.files,
        Object.fromEntries(texts.filter(([path, text]) => text !== readText(pack.files, path))),
      );
  return copyOf(loadPack(files), copies.get(id)!);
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
    copyAmong: (id, edits, copies) => copyAmong(libraryWith(edits), id, copies),
    renameReferences: ({ pack, path }, to, edits) => renameReferences(libraryWith(edits), pack, path, to),
    export: (id, edits) => zipForGame(libraryWith(edits), id),
    proveExport: async (id, edits, port) => (await runJob(exportPack(libraryWith(edits), id), port)).problems,
    link: (spec, edits, moment) => makeLink(libraryWith(edits), spec, moment),
    bundledChanges: (link, edits) => bundledChanges(link, libraryWith(edits)),
    fetchZip,
  };
}
