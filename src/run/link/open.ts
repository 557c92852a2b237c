// From a link to the packs and the spec of its run.
import {
  createLibrary,
  filesFrom,
  type Library,
  loadPack,
  loosePack,
  type Pack,
  PackError,
  withEdits,
} from '../../pack';
import { type RunSpec, UnusableInput } from '../spec';
import { changesOf } from './changes';
import { decodeLink } from './codec';
import { bundledHashes, packHash } from './fingerprints';
import type { Link, LinkedPack } from './schema';

export interface OpenedLink {
  /** The link's packs and the bundled ones, and no other. */
  readonly library: Library;
  readonly spec: RunSpec;
  /** Sentences on why the flight may not be the sender's. */
  readonly warnings: readonly string[];
}

/** A sentence on the bundled files that have changed since the link was made, or null if none has. */
export function bundledChanges(link: Link, library: Library): string | null {
  const today = bundledHashes(library, link, Object.keys(link.bundled));
  const changed = Object.keys(link.bundled).filter((id) => today[id] !== link.bundled[id]);
  if (changed.length === 0) return null;
  return `Bundled files that this link names have changed since it was made (${changed.join(', ')}). It uses today's, so the flight may differ from the sender's.`;
}

function ownPack(linked: LinkedPack, loaded: Library, warnings: string[]): Pack {
  const { id, base, loose } = linked;
  const under = loaded.packs.find(({ bundled, manifest }) =>
    base?.kind === 'bundled' ? bundled && manifest.id === base.id : base && !bundled && manifest.id === id,
  );
  if (base?.kind === 'named') {
    const from = base.url ? ` It can be had from ${base.url}.` : '';
    if (!under) throw new UnusableInput(`The link needs the pack "${id}", which is not loaded.${from}`);
    if (packHash(under.files) !== base.hash)
      warnings.push(
        `The pack "${id}" is not the version that the link was made with, so the flight may differ.`,
      );
  } else if (base && !under)
    throw new UnusableInput(`The link needs a bundled pack "${base.id}". There is none.`);
  const files = withEdits(under?.files ?? filesFrom({}), changesOf(linked));
  return loose ? loosePack(id, files) : loadPack(files);
}

/**
 * `loaded` supplies the bundled packs, and any large pack that the link names. Nothing is fetched. Throws
 * `UnusableInput` with the reason if the link cannot be used.
 */
export function openLink(pasted: string, loaded: Library): OpenedLink {
  const link = decodeLink(pasted);
  const warnings: string[] = [];
  try {
    const own = link.packs.map((pack) => ownPack(pack, loaded, warnings));
    const bundled = loaded.packs
      .toReversed()
      .filter((pack) => pack.bundled)
      .map(({ files, manifest: { id } }) => {
        const name = own.some((pack) => pack.id === id) ? `bundled/${id}` : id;
        return loadPack(withEdits(files, link.edits[name] ?? {}), { bundled: true });
      });
    const library = createLibrary([...bundled, ...own]);
    return { library, spec: link.spec, warnings: warnings.concat(bundledChanges(link, library) ?? []) };
  } catch (cause) {
    if (!(cause instanceof PackError)) throw cause;
    throw new UnusableInput(`A pack in the link cannot be used. ${cause.message}`, { cause });
  }
}
