// A long job must fly the same files from its first flight to its last, on every thread, whatever is saved or
// removed meanwhile. So it reads them once, into memory that the threads share.
import {
  campaignFilesOf,
  classify,
  createLibrary,
  isTile,
  type Library,
  packLike,
  PackError,
  type PackFiles,
} from '../../pack';

/** Where a file lies in the shared memory, or why it could not be read. */
type Entry = readonly [start: number, end: number] | string;

/** Plain data, which a worker is given without a copy of the bytes. */
export interface PackSnapshot {
  readonly memory: SharedArrayBuffer;
  /** In the order of loading. */
  readonly packs: readonly {
    readonly id: string;
    readonly bundled: boolean;
    readonly loose: boolean;
    readonly alias: boolean;
    readonly entries: ReadonlyMap<string, Entry>;
  }[];
}

/** Takes every file that a flight can read: all but models, textures and documents. */
export function snapshotOf(library: Library): PackSnapshot {
  const contents: Uint8Array[] = [];
  let size = 0;
  const entryOf = (files: PackFiles, path: string): Entry => {
    try {
      const bytes = files.read(path);
      contents.push(bytes);
      return [size, (size += bytes.length)];
    } catch (error) {
      if (error instanceof PackError) return error.message;
      throw error;
    }
  };
  const packs = library.loaded.map((pack) => {
    const { id, bundled, loose, alias, files } = pack;
    // Sortie's own packs have few other files, which are quicker to take than their campaigns are to read.
    const ofCampaigns = bundled ? null : campaignFilesOf(pack);
    const flown = files.paths.filter((path) => {
      if (isTile(path) || ofCampaigns?.has(path)) return true;
      const kind = classify(path, loose)?.kind;
      return kind ? kind !== 'model' : bundled;
    });
    return { id, bundled, loose, alias, entries: new Map(flown.map((path) => [path, entryOf(files, path)])) };
  });
  const memory = new Uint8Array(new SharedArrayBuffer(size));
  let at = 0;
  for (const bytes of contents) {
    memory.set(bytes, at);
    at += bytes.length;
  }
  return { memory: memory.buffer, packs };
}

export function libraryOf({ memory, packs }: PackSnapshot): Library {
  return createLibrary(
    packs.map((pack) =>
      packLike(pack, {
        paths: [...pack.entries.keys()],
        read(path) {
          const entry = pack.entries.get(path) ?? `There is no file "${path}".`;
          if (typeof entry === 'string') throw new PackError(entry);
          return new Uint8Array(memory).slice(...entry);
        },
      }),
    ),
  );
}
