import {
  filesFromEntries,
  filesFromZip,
  loadPack,
  loosePack,
  type Pack,
  PackError,
  type PackFiles,
} from '../../pack';
import { servedFiles } from '../following/served-files';
import type { PackSource } from './summary';

/** Workers have it, and the page's types do not. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The id of the pack that holds scripts which were opened on their own. */
const LOOSE_PACK = 'scripts';

/** Synchronous, so that a tick can read the terrain tile that it needs. */
function readNow(file: File): Uint8Array {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch (cause) {
    throw new PackError(`${file.name} has changed or gone since it was opened. Open it again.`, { cause });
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

export async function packFrom(source: PackSource): Promise<Pack> {
  switch (source.kind) {
    case 'bundled':
      return loadPack(filesFromZip(await download(source.url)), { bundled: true });
    case 'zip':
      return loadPack(filesFromZip(readNow(source.file)));
    case 'folder':
      return loadPack(lazyFiles(source.files));
    case 'served':
      return loadPack(await servedFiles(source.url));
    case 'scripts':
      return loosePack(LOOSE_PACK, lazyFiles(source.files.map((file) => [file.name, file])));
  }
}
