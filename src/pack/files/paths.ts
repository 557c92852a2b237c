import { distance } from 'fastest-levenshtein';
import { PACK_LIMITS, PackError, PastLimit } from './problem';

export const MANIFEST_FILE = 'manifest.toml';

const STRAY_NAMES = new Set(['__macosx', '__pycache__', 'node_modules', 'thumbs.db', 'desktop.ini']);

/** Whether a file or folder of this name was left by a tool or an operating system, as `.git` is. */
export function isStray(name: string): boolean {
  return name.startsWith('.') || STRAY_NAMES.has(name.toLowerCase());
}

/** With forward slashes and no `.` or `..` steps; null if the path leaves the pack. */
export function normalisePath(path: string): string | null {
  if (/^([/\\]|[a-z]:)|\0/i.test(path)) return null;
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === '..') {
      if (steps.pop() === undefined) return null;
    } else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** As `normalisePath`, for paths that a pack claims to hold. */
export function pathInside(path: string): string {
  const inside = normalisePath(path);
  if (inside === null) throw new PackError(`The path "${path}" leaves the pack.`);
  return inside;
}

/** Refuses a pack as soon as a running total passes a limit. */
export function checkPackSize(files: number, bytes: number): void {
  if (files > PACK_LIMITS.files) throw new PastLimit('The pack holds more than the limit of 50,000 files.');
  if (bytes > PACK_LIMITS.bytes) throw new PastLimit('The pack is larger than the limit of 1 GB unpacked.');
}

/** The folder of the shallowest manifest, with its closing slash; empty if there is none. */
export function rootOf(paths: Iterable<string>): string {
  let roots: string[] = [];
  let least = Infinity;
  for (const path of paths) {
    const root = path.slice(0, path.lastIndexOf('/') + 1);
    if (path.slice(root.length).toLowerCase() !== MANIFEST_FILE) continue;
    const depth = root.split('/').length;
    if (depth < least) [roots, least] = [[], depth];
    if (depth === least && !roots.includes(root) && roots.length < 2) roots.push(root);
  }
  if (roots.length > 1) {
    throw new PackError(
      `There is more than one pack here (${roots.join(' and ')}). Load them one at a time.`,
    );
  }
  return roots[0] ?? '';
}

/** Such as `manifest.toml.txt`, `manifest.yaml`, `Manifest (1).toml`, `manfest.toml` and `mod.toml`. */
function isNearManifest(name: string): boolean {
  return (
    /^(manifest\b(?!.*\.(js|in|mf)$)|(mod|pack)\.toml$)/i.test(name) ||
    (name.length < 32 && distance(name.toLowerCase(), MANIFEST_FILE) <= 2)
  );
}

/** The refusal of some files that hold no manifest where it belongs. It names the likeliest near miss among them. */
export function noManifest(paths: readonly string[]): PackError {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const [near] = paths
    .filter((path) => isNearManifest(nameOf(path)))
    .sort((a, b) => a.split('/').length - b.split('/').length);
  const zip = paths.length === 1 && /\.zip$/i.test(paths[0]) && paths[0];
  let hint = zip ? ` It holds only ${zip}: load that.` : '';
  if (near) {
    const isNamedRightly = nameOf(near).toLowerCase() === MANIFEST_FILE;
    hint = isNamedRightly
      ? ` There is one at ${near}: load the folder that holds it, or move it beside ai/ and missions/.`
      : ` There is ${near}: rename it to ${MANIFEST_FILE}.`;
  }
  return new PackError(`This is not a pack: it has no ${MANIFEST_FILE}.${hint}`);
}

/** A manifest that lies inside one of a pack's own folders would pass that folder off as the whole pack. */
export function checkRoot(root: string, paths: readonly string[]): void {
  const above = root.replace(/[^/]*\/$/, '');
  const isContent = (path: string): boolean =>
    path.startsWith(above) &&
    /^(ai|missions|entities|aircraft|weapons|sensors)\//i.test(path.slice(above.length));
  const isAlone = !paths.some((path) => path.startsWith(root) && path.includes('/', root.length));
  if (root && isAlone && paths.some(isContent)) {
    throw new PackError(
      `${root}${MANIFEST_FILE} is in the wrong place. Move it up a folder, beside ai/ and missions/.`,
    );
  }
}
