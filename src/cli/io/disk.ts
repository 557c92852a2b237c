import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  checkRoot,
  filesFromEntries,
  filesFromZip,
  isStray,
  type LazyFile,
  loadPack,
  loosePack,
  MANIFEST_FILE,
  noManifest,
  type Pack,
  PACK_LIMITS,
  PackError,
  type PackFiles,
} from '../../pack';

/** Sortie's own folder, whether this module is the source or the bundle. */
function packageFolder(from = dirname(fileURLToPath(import.meta.url))): string {
  return existsSync(join(from, 'packs')) ? from : packageFolder(dirname(from));
}

export const BUNDLED_PACKS_FOLDER = join(packageFolder(), 'packs');

/** Lists a pack's folder or zip. Each file is read when it is needed. Throws a `PackError` if it cannot be used. */
export function readPackFiles(path: string): PackFiles {
  return onDisk(path, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      const root = realpathSync(packFolder(path));
      return filesFromEntries(walk(root, ''));
    }
    if (basename(path).toLowerCase() === MANIFEST_FILE) return readPackFiles(dirname(path));
    if (/\.(lua|ya?ml|toml)$/i.test(path))
      throw new PackError(
        `This is one file, not a pack. Give the folder that holds ${MANIFEST_FILE}, or its zip.`,
      );
    if (stats.size > PACK_LIMITS.bytes) throw new PackError('The zip is larger than the limit of 1 GB.');
    return filesFromZip(readFileSync(path));
  });
}

export function loadBundledPacks(): Pack[] {
  return subfolders(BUNDLED_PACKS_FOLDER)
    .filter(holdsManifest)
    .map((folder) => loadPack(readPackFiles(folder), { bundled: true }));
}

/** A `.lua` or `.yaml` file, with the scripts beside it. The pack's id is the folder, as it was given. */
export function loadLoosePack(file: string): Pack {
  return onDisk(file, () => {
    if (!statSync(file).isFile()) throw new PackError(`${file} is not a file.`);
    const folder = dirname(file);
    const scripts = readdirSync(folder).filter(
      (name) => /\.lua$/i.test(name) && existsSync(join(folder, name)),
    );
    const names = new Set([basename(file), ...scripts]);
    return loosePack(folder, filesFromEntries([...names].map((name) => lazyFile(name, join(folder, name)))));
  });
}

/** The pack folder in whose `missions` or `ai` folder a file lies, if any. A Lua file may be in its `tests` too. */
export function enclosingPack(file: string): string | null {
  const inner = /\.lua$/i.test(file) ? /^(missions|ai|tests)$/i : /^(missions|templates|campaigns|ai)$/i;
  for (let folder = dirname(resolve(file)); folder !== dirname(folder); folder = dirname(folder)) {
    if (inner.test(basename(folder)) && holdsManifest(dirname(folder))) return dirname(folder);
  }
  return null;
}

/** A path to a pack's file that a terminal or an editor can open, if the pack was given as its own folder. */
export function pathInPack(pack: string, file: string): string {
  return existsSync(join(pack, MANIFEST_FILE)) ? join(pack, file) : file;
}

/** A search for a near miss must not walk a whole disk. */
const MOST_FOLDERS_SEARCHED = 200;

/** The files in a folder and in the nearest of those below it. */
function filesNear(root: string): string[] {
  const folders = [''];
  const files: string[] = [];
  for (const folder of folders) {
    if (!isReadable(join(root, folder))) continue;
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (!isStray(entry.name) && folders.length < MOST_FOLDERS_SEARCHED)
        folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}

function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** Looks one folder down, as an unpacked release needs, but never searches a whole disk for a manifest. */
export function packFolder(folder: string): string {
  if (holdsManifest(folder)) return folder;
  const inner = subfolders(folder).filter(holdsManifest);
  if (inner.length > 1)
    throw new PackError(`There is more than one pack here (${inner.join(', ')}). Load them one at a time.`);
  if (inner.length === 1) {
    checkRoot(`${basename(inner[0])}/`, filesNear(folder));
    return inner[0];
  }
  const above = dirname(resolve(folder));
  if (existsSync(join(above, MANIFEST_FILE)))
    throw new PackError(`This is a folder inside a pack. Give the pack itself: ${join(folder, '..')}`);
  throw noManifest(filesNear(folder));
}

function holdsManifest(folder: string): boolean {
  return readdirSync(folder).some((name) => name.toLowerCase() === MANIFEST_FILE);
}

function subfolders(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !isStray(entry.name))
    .map(({ name }) => join(folder, name))
    .sort();
}

function* walk(root: string, prefix: string): Generator<LazyFile> {
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
    if (isStray(entry.name)) continue;
    const path = prefix + entry.name;
    if (entry.isDirectory()) yield* walk(root, `${path}/`);
    else if (entry.isFile()) yield lazyFile(path, join(root, path));
    else if (entry.isSymbolicLink()) yield linkedFile(root, path);
  }
}

/** A text is read once, so that what is flown, recorded and checked is the same, whatever is saved meanwhile. */
function lazyFile(path: string, file: string): LazyFile {
  const read = (): Uint8Array => onDisk(file, () => readFileSync(file));
  let text: Uint8Array | undefined;
  const isText = /\.(lua|toml|ya?ml)$/i.test(path);
  return { path, size: statSync(file).size, read: isText ? () => (text ??= read()) : read };
}

/** A stranger's pack must not read the user's other files through a link. */
function linkedFile(root: string, path: string): LazyFile {
  const target = existsSync(join(root, path)) ? realpathSync(join(root, path)) : '';
  if (target.startsWith(root + sep) && statSync(target).isFile()) return lazyFile(path, target);
  const read = (): never => {
    throw new PackError('This is a link that does not lead to a file inside the pack.');
  };
  return { path, size: 0, read };
}

function onDisk<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    const message =
      error.code === 'ENOENT'
        ? `There is no file or folder ${path}.`
        : `Cannot read ${path}: ${error.message}`;
    throw new PackError(message, { cause: error });
  }
}
