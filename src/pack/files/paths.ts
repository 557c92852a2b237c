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
