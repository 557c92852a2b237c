import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { classify, encodeUtf8, type Library, type PackFiles, sizeOf } from '../../pack';
import { reachOf } from './reach';
import type { Link } from './schema';

function hashOf(files: PackFiles, paths: readonly string[], byContent: (path: string) => boolean): string {
  const hash = sha256.create();
  for (const path of paths.toSorted()) {
    // Without its carriage returns, a checkout on Windows hashes as any other.
    const content = byContent(path) ? files.read(path).filter((byte) => byte !== 13) : null;
    hash.update(encodeUtf8(`${path}\0${content?.length ?? sizeOf(files, path)}\0`));
    if (content) hash.update(content);
  }
  return bytesToHex(hash.digest());
}

const isText = (path: string): boolean => /\.(lua|toml|yaml)$/i.test(path);

/**
 * What a link names a large pack by: its scripts, definitions and missions, and the sizes of its tiles. So a
 * release zip and a source checkout agree, and no tile is read. Links hold it, so it must never change.
 */
export function packHash(files: PackFiles): string {
  const paths = files.paths.filter(
    (path) => (isText(path) && classify(path)) || /^terrain\/world\/.*\.png$/i.test(path),
  );
  return hashOf(files, paths, isText).slice(0, 16);
}

/** For each bundled pack of `ground`, a hash of the files that the run may read and the link does not hold. */
export function bundledHashes(
  library: Library,
  { spec, edits }: Pick<Link, 'spec' | 'edits'>,
  ground: readonly string[],
): Link['bundled'] {
  const reach = reachOf(library, spec, ground);
  const hashes = library.packs
    .filter((pack) => ground.includes(pack.id) && reach.has(pack))
    .map((pack) => {
      const named = [...reach.get(pack)!].filter((path) => edits[pack.id]?.[path] === undefined);
      return [pack.id, hashOf(pack.files, named, isText).slice(0, 8)];
    });
  return Object.fromEntries(hashes);
}
