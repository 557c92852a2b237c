// The worker's side of `sortie open`: the files of a pack that its server follows.
import { unzipSync } from 'fflate';
import { filesFromEntries, PackError, type PackFiles, withEdits } from '../../pack';

/** Past this many changed files, as after a change of branch, starting afresh is quicker than fetching each. */
const MOST_CHANGES = 100;

type Listed = readonly [path: string, size: number, version: string];

/** By the pack's URL: its files as they were last seen, and the version of each. */
export type ServedCache = Map<string, { files: PackFiles; versions: ReadonlyMap<string, string> }>;

function fileUrl(pack: string, path: string): string {
  return `${pack}file?path=${encodeURIComponent(path)}`;
}

/** Null if the server has no such file. */
async function download(url: string): Promise<Uint8Array | null> {
  const response = await fetch(url);
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
}

/** Synchronous, so that a tick can read the terrain tile that it needs. */
function readNow(pack: string, path: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open('GET', fileUrl(pack, path), false);
  request.responseType = 'arraybuffer';
  try {
    request.send();
  } catch (cause) {
    throw new PackError('The file cannot be read, because sortie open has stopped.', { cause });
  }
  if (request.status !== 200)
    throw new PackError('The file has gone, or is a link that leads out of the pack.');
  return new Uint8Array(request.response);
}

async function afresh(pack: string, listed: readonly Listed[]): Promise<PackFiles> {
  const zip = await download(`${pack}texts`);
  const texts = new Map(Object.entries(zip ? unzipSync(zip) : {}));
  return filesFromEntries(
    listed.map(([path, size]) => ({ path, size, read: () => texts.get(path) ?? readNow(pack, path) })),
  );
}

/** After the first time it fetches only what has changed, and what was parsed or decoded of the rest is kept. */
export async function servedFiles(pack: string, known: ServedCache = new Map()): Promise<PackFiles> {
  const listing: { files: Listed[] } | { problem: string } = await (await fetch(`${pack}listing`)).json();
  if ('problem' in listing) throw new PackError(listing.problem);
  const versions = new Map(listing.files.map(([path, , version]) => [path, version]));
  const earlier = known.get(pack);
  const changed = [...new Set([...versions.keys(), ...(earlier?.versions.keys() ?? [])])].filter(
    (path) => versions.get(path) !== earlier?.versions.get(path),
  );

  let files: PackFiles;
  if (earlier && changed.length <= MOST_CHANGES) {
    const edits = changed.map(async (path) => [
      path,
      versions.has(path) ? await download(fileUrl(pack, path)) : null,
    ]);
    files = withEdits(earlier.files, Object.fromEntries(await Promise.all(edits)));
  } else files = await afresh(pack, listing.files);
  known.set(pack, { files, versions });
  return files;
}
