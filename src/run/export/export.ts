// A pack as a zip that works in the game. `mend` copies in what the pack borrows and rewrites what the game cannot
// load; `prove` then loads the zip as the game would, and flies it. The command and the page both come through here.
import {
  createLibrary,
  filesFrom,
  type Library,
  loadPack,
  MANIFEST_FILE,
  type Pack,
  zipOf,
} from '../../pack';
import type { Job } from '../job';
import { UnusableInput } from '../spec';
import { type ExportChange, type ExportProblem, mendForGame } from './mend';
import { type Proof, proveExport } from './prove';

export interface PackZip {
  /** It holds one folder, named by the pack's id, as the game's own releases do. */
  readonly zip: Uint8Array<ArrayBuffer>;
  readonly changes: readonly ExportChange[];
  readonly problems: readonly ExportProblem[];
}

/** Loose files as a pack of their own, which like them can use every bundled pack. */
function asPack(library: Library, { id: folder, files }: Pack): Pack {
  const id = JSON.stringify(folder.replace(/^.*[/\\]/, '').replace(/[^\w-]+/g, '_') || 'scripts');
  const depends = library.packs.filter(({ bundled }) => bundled).map(({ manifest }) => manifest.id);
  const manifest = `[mod]\nname = ${id}\nid = ${id}\nversion = "0.1.0"\nengine-api = "1.0"\npriority = 60\ndepends = ${JSON.stringify(depends)}\n`;
  const placed = files.paths.map((path) => [
    path
      .replace(/^(?:ai\/)?(.*\.lua)$/i, 'ai/$1')
      .replace(/^(?:missions\/)?(.*)\.ya?ml$/i, 'missions/$1.yaml'),
    files.read(path),
  ]);
  return loadPack(filesFrom({ ...Object.fromEntries(placed), [MANIFEST_FILE]: manifest }));
}

/** The zip alone, which is quick. `problems` holds only those that came up in making it. */
export function zipForGame(library: Library, packId: string): PackZip {
  const given = library.pack(packId);
  if (!given) throw new UnusableInput(`The pack "${packId}" is not loaded.`);
  const pack = given.loose ? asPack(library, given) : given;
  const among = given.loose
    ? createLibrary([...library.loaded.filter((other) => other !== given), pack])
    : library;
  const { files, changes, problems } = mendForGame(among, pack);
  return { zip: zipOf(files, pack.manifest.id), changes, problems };
}

/** The zip and its proof, which flies the pack's tests. The zip works in the game if there is no problem. */
export function* exportPack(library: Library, packId: string): Job<PackZip & Proof> {
  const made = zipForGame(library, packId);
  const proof = yield* proveExport(made.zip, library);
  return { ...made, ...proof, problems: [...made.problems, ...proof.problems] };
}
