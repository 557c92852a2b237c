// The worker's side of the workspace and of links.
import {
  type Library,
  loadPack,
  MANIFEST_FILE,
  type Pack,
  PACK_LIMITS,
  PackError,
  readText,
  withEdits,
} from '../../pack';
import { bundledChanges, type Link, type LinkMoment, makeLink, packHash, type RunSpec } from '../../run';
import { packFrom } from '../worker/sources';
import type { Edits, PackSource } from '../worker/summary';
import { type Exported, exportPack, zipOf } from './export';
import { type Identity, renamedManifest } from './manifest';

export interface WorkspaceServices {
  /** Reads a pack without loading it. Throws if it is none. */
  identify(source: PackSource): Promise<Identity>;
  /** What a link names it by. */
  hash(source: PackSource): Promise<string>;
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

export function workspaceServices(libraryWith: (edits: Edits) => Library): WorkspaceServices {
  return {
    async identify(source) {
      const { id, manifest } = await packFrom(source);
      return { id, name: manifest.name };
    },
    hash: async (source) => packHash((await packFrom(source)).files),
    fork: (id, edits, as) => copyOf(libraryWith(edits).pack(id)!, as),
    copy: async (source, as) => copyOf(await packFrom(source), as),
    export: (id, edits) => exportPack(libraryWith(edits), id),
    link: (spec, edits, moment) => makeLink(libraryWith(edits), spec, moment),
    bundledChanges: (link, edits) => bundledChanges(link, libraryWith(edits)),
    fetchZip,
  };
}
