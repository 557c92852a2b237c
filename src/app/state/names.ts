import { isStray, normalisePath } from '../../pack/files/paths';
import { EDITABLE } from '../worker/protocol';

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name as an id: "Höhe 2" becomes "hohe-2". If that is taken, it is numbered. */
export function freeId(name: string, taken: readonly string[], fallback = 'pack'): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9_]+/g);
  const stem = words?.join('-').slice(0, 60) ?? fallback;
  const isFree = (id: string) => !DEVICE.test(id) && !taken.some((other) => other.toLowerCase() === id);
  let id = stem;
  for (let number = 2; !isFree(id); number++) id = `${stem}-${number}`;
  return id;
}

/** The path that a typed name stands for. A script needs no ending, and a bare name goes where the game looks. */
export function pathOf(typed: string, loose = false): string {
  const name = typed.trim().replaceAll('\\', '/');
  if (name === '' || name.endsWith('/')) return name;
  const ending = name.startsWith('missions/') ? '.yaml' : /^ai\/|^[^/]*$/.test(name) ? '.lua' : '.toml';
  const path = /\.\w+$/.test(name) ? name : name + ending;
  const folder = /\.lua$/i.test(path) ? 'ai/' : /\.yaml$/i.test(path) ? 'missions/' : '';
  return normalisePath(path.includes('/') || loose ? path : folder + path) ?? path;
}

/** Why a pack that holds `paths` cannot have a new file here. Null if it can. */
export function pathObstacle(path: string, paths: readonly string[]): string | null {
  if (path === '' || path.endsWith('/')) return 'Give the file a name.';
  if (normalisePath(path) !== path) return 'The path leaves the pack.';
  if (path.length > 200) return 'The path is longer than 200 characters.';
  // A pack must unpack on Windows too.
  const steps = path.split('/');
  if (/[<>:"|?*\p{Cc}]/u.test(path)) return 'A name cannot hold any of < > : " | ? *';
  const odd = steps.find((step) => isStray(step) || DEVICE.test(step));
  if (odd) return `“${odd}” is a name that systems keep for themselves.`;
  if (!EDITABLE.test(path)) return 'The name must end in .lua, .yaml, .toml, .md or .csv.';
  const lower = path.toLowerCase();
  const twin = paths.find((other) => {
    const taken = other.toLowerCase();
    return taken === lower || taken.startsWith(`${lower}/`) || lower.startsWith(`${taken}/`);
  });
  return twin ? `The pack already has ${twin}.` : null;
}
