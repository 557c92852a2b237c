import type { PackSummary } from '../worker/summary';

/** One line of the file tree: a pack, a folder or a file. */
export interface FileRow {
  /** `pack/path`, with a closing slash for what has children. */
  readonly key: string;
  readonly pack: string;
  readonly path: string;
  readonly name: string;
  readonly depth: number;
  /** Null for a file. */
  readonly expanded: boolean | null;
}

/** The rows that show, with folders before files at each level. */
export function rowsOf(
  packs: readonly Pick<PackSummary, 'id' | 'texts'>[],
  isExpanded: (key: string) => boolean,
): FileRow[] {
  const rows: FileRow[] = [];

  function visit(pack: string, path: string, name: string, depth: number, inside: readonly string[]): void {
    const key = `${pack}/${path}`;
    const expanded = key.endsWith('/') ? isExpanded(key) : null;
    rows.push({ key, pack, path, name, depth, expanded });
    if (!expanded) return;
    const children = new Set(inside.map((file) => /^[^/]*\/?/.exec(file.slice(path.length))![0]));
    const isFile = (child: string) => Number(!child.endsWith('/'));
    for (const child of [...children].sort((a, b) => isFile(a) - isFile(b) || a.localeCompare(b))) {
      const within = isFile(child) ? [] : inside.filter((file) => file.startsWith(path + child));
      visit(pack, path + child, child.replace('/', ''), depth + 1, within);
    }
  }

  for (const { id, texts } of packs) visit(id, '', id, 0, Object.keys(texts));
  return rows;
}
