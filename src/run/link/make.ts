// From a run and the packs that it flew with to a link.
import { base64 } from '@scure/base';
import {
  decodeUtf8,
  editedPaths,
  encodeUtf8,
  equalBytes,
  type Library,
  type Pack,
  type PackFiles,
  sizeOf,
  unedited,
} from '../../pack';
import { refuseTwoVersions } from '../compare/versions';
import type { RunSpec } from '../spec';
import { ruleSetOf } from '../starts/setup';
import { bundledHashes, packHash } from './fingerprints';
import { groundOf, originOf, reachOf } from './reach';
import type { Link, LinkedPack, LinkMoment } from './schema';

/** An imported pack with more than this is named and not carried. Text deflates to a quarter; models hardly at all. */
const CARRIED_BYTES = 2 * 1024 * 1024;
const CARRIED_BINARY_BYTES = 128 * 1024;

const TEXT_FILE = /\.(lua|toml|ya?ml|md|csv|txt|json)$|^[^.]*$/i;

const START_OF_RUN: LinkMoment = {
  tick: 0,
  playing: true,
  selected: null,
  camera: 'director',
  pose: null,
  overlays: {},
};

/** The paths at which `files` differs from `base`, or holds what `base` lacks. */
function changedPaths(files: PackFiles, base: PackFiles | undefined): string[] {
  const inBase = new Set(base?.paths);
  const same = (path: string) =>
    sizeOf(files, path) === sizeOf(base!, path) && equalBytes(files.read(path), base!.read(path));
  return files.paths.filter((path) => !inBase.has(path) || !same(path));
}

function isLarge(files: PackFiles, paths: readonly string[]): boolean {
  const total = (some: readonly string[]) => some.reduce((sum, path) => sum + sizeOf(files, path), 0);
  return (
    total(paths) > CARRIED_BYTES ||
    total(paths.filter((path) => !TEXT_FILE.test(path))) > CARRIED_BINARY_BYTES
  );
}

function contentsOf(files: PackFiles, paths: readonly string[]): Pick<LinkedPack, 'texts' | 'bytes'> {
  const [texts, bytes]: [string, string][][] = [[], []];
  for (const path of paths) {
    const content = files.read(path);
    const text = decodeUtf8(content);
    if (equalBytes(encodeUtf8(text), content)) texts.push([path, text]);
    else bytes.push([path, base64.encode(content)]);
  }
  return { texts: Object.fromEntries(texts), bytes: bytes.length ? Object.fromEntries(bytes) : undefined };
}

function removedPaths(files: PackFiles, base: PackFiles | undefined): string[] | undefined {
  const kept = new Set(files.paths);
  const removed = base?.paths.filter((path) => !kept.has(path));
  return removed?.length ? removed : undefined;
}

function linkedPack(pack: Pack, library: Library): LinkedPack {
  const { id, files, manifest, loose } = pack;
  const imported = unedited(files);
  const origin = originOf(pack, library);
  const twin = origin && unedited(origin.files);
  if (!loose && isLarge(imported, changedPaths(imported, twin))) {
    return {
      id,
      base: { kind: 'named', name: manifest.name, hash: packHash(imported) },
      ...contentsOf(files, editedPaths(files)),
      removed: removedPaths(files, imported),
    };
  }
  return {
    id,
    base: origin && { kind: 'bundled', id: origin.manifest.id },
    loose: loose || undefined,
    ...contentsOf(files, changedPaths(files, twin)),
    removed: removedPaths(files, twin),
  };
}

/** A link holds those of the user's packs that the run can touch, and the edits to bundled files that it may read. */
export function makeLink(library: Library, spec: RunSpec, moment = START_OF_RUN): Link {
  refuseTwoVersions(library);
  const reach = reachOf(library, spec);
  // A library lists first the packs that win, and of two that tie the later loaded wins.
  const used = library.packs.toReversed().filter((pack) => reach.has(pack));
  const edits = Object.fromEntries(
    used
      .filter(({ bundled }) => bundled)
      .flatMap((pack) => {
        const paths = editedPaths(pack.files).filter((path) => reach.get(pack)!.has(path));
        const texts = paths.map((path) => [path, decodeUtf8(pack.files.read(path))]);
        return texts.length ? [[pack.id, Object.fromEntries(texts)]] : [];
      }),
  );
  const packs = used.filter(({ bundled }) => !bundled).map((pack) => linkedPack(pack, library));
  return {
    spec: { ...spec, rules: ruleSetOf(library, spec) },
    packs,
    edits,
    bundled: bundledHashes(library, { spec, edits }, groundOf(library, spec)),
    moment,
  };
}
