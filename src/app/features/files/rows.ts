import type { PackSummary } from '../../worker/protocol';

/** A folder with more files than this gathers them into families. */
const CROWDED = 12;
const SMALLEST_FAMILY = 3;

/** One line of the file tree: a pack, a folder, a family of files or a file. */
export interface FileRow {
  /** `pack/path`, with a closing slash for a pack or a folder, and a star for a family. */
  readonly key: string;
  readonly pack: string;
  /** A family has that of its folder. */
  readonly path: string;
  readonly name: string;
  readonly depth: number;
  /** Null for a file. */
  readonly expanded: boolean | null;
}

/** `ace.lua` and `ace_attack.lua` are both of the family `ace*`. */
function familyOf(name: string): string {
  return `${name.split(/[_.]/)[0]}*`;
}

/** Whether a row is, or has somewhere under it, the file with the key `file`. */
export function holds(row: string, file: string): boolean {
  if (row.endsWith('*')) return row === file.replace(/[^/]*$/, familyOf);
  return row.endsWith('/') ? file.startsWith(row) : row === file;
}

/** The rows that show, with folders before files at each level. */
export function rowsOf(
  packs: readonly Pick<PackSummary, 'id' | 'texts'>[],
  isExpanded: (key: string) => boolean,
): FileRow[] {
  const rows: FileRow[] = [];

  function listFiles(pack: string, folder: string, depth: number, names: readonly string[]): void {
    const families = new Map<string, string[]>();
    for (const name of names) families.set(familyOf(name), [...(families.get(familyOf(name)) ?? []), name]);
    for (const [family, members] of families) {
      const gathered = names.length > CROWDED && members.length >= SMALLEST_FAMILY;
      if (gathered) {
        const key = `${pack}/${folder}${family}`;
        rows.push({ key, pack, path: folder, name: family, depth, expanded: isExpanded(key) });
        if (!isExpanded(key)) continue;
      }
      for (const name of members) {
        const path = folder + name;
        rows.push({ key: `${pack}/${path}`, pack, path, name, depth: depth + +gathered, expanded: null });
      }
    }
  }

  function listFolder(pack: string, path: string, name: string, depth: number, inside: readonly string[]) {
    const key = `${pack}/${path}`;
    rows.push({ key, pack, path, name, depth, expanded: isExpanded(key) });
    if (!isExpanded(key)) return;
    const children = [...new Set(inside.map((file) => /^[^/]*\/?/.exec(file.slice(path.length))![0]))];
    const stem = (child: string) => child.replace(/\.\w+$/, '');
    children.sort((a, b) => stem(a).localeCompare(stem(b)) || a.localeCompare(b));
    for (const child of children.filter((child) => child.endsWith('/'))) {
      const within = inside.filter((file) => file.startsWith(path + child));
      listFolder(pack, path + child, child.slice(0, -1), depth + 1, within);
    }
    const files = children.filter((child) => !child.endsWith('/'));
    listFiles(pack, path, depth + 1, files);
  }

  for (const { id, texts } of packs) listFolder(id, '', id, 0, Object.keys(texts));
  return rows;
}
