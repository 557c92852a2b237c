import {
  filesFromEntries,
  filesFromZip,
  loadPack,
  loosePack,
  type Pack,
  PackError,
  type PackFiles,
  withEdits,
} from '../../pack';
import { LOOSE_PACK, type PackSource } from './protocol';
import { type ServedCache, servedFiles } from './served-files';

/** Workers have it, and the page's types do not. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Synchronous, so that a tick can read the terrain tile that it needs. */
function readNow(file: Blob): Uint8Array {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch (cause) {
    const name = file instanceof File ? file.name : 'A stored pack';
    throw new PackError(`${name} has changed or gone since it was opened. Open it again.`, { cause });
  }
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new PackError(`${url} could not be fetched: status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

function lazyFiles(files: Iterable<readonly [string, File]>): PackFiles {
  return filesFromEntries(
    Array.from(files, ([path, file]) => ({ path, size: file.size, read: () => readNow(file) })),
  );
}

function joinedFiles(blob: Blob, sizes: readonly (readonly [string, number])[]): PackFiles {
  let end = 0;
  return filesFromEntries(
    sizes.map(([path, size]) => {
      const start = (end += size) - size;
      return { path, size, read: () => readNow(blob.slice(start, start + size)) };
    }),
  );
}

async function filesOf(source: PackSource, served?: ServedCache): Promise<PackFiles> {
  switch (source.kind) {
    case 'bundled':
      return filesFromZip(await download(source.url));
    case 'zip':
      return filesFromZip(new Uint8Array(await source.file.arrayBuffer()));
    case 'folder':
      return lazyFiles(source.files);
    case 'served':
      return servedFiles(source.url, served);
    case 'joined':
      return joinedFiles(source.blob, source.sizes);
    case 'changed':
      return withEdits(source.base ? await filesOf(source.base) : filesFromEntries([]), source.files);
    case 'scripts':
      return lazyFiles(source.files.map((file) => [file.name, file]));
  }
}

export async function packFrom(source: PackSource, served?: ServedCache): Promise<Pack> {
  const files = await filesOf(source, served);
  const loose = (source.kind === 'changed' ? source.base : source)?.kind === 'scripts';
  return loose ? loosePack(LOOSE_PACK, files) : loadPack(files, { bundled: source.kind === 'bundled' });
}
