import { create } from 'zustand';
import type { SourceLine } from '../../sim';
import type { Edits } from '../worker/protocol';
import { findPack } from './packs';

/** `path` is relative to the pack. */
export interface PackFile {
  readonly pack: string;
  readonly path: string;
}

interface Files {
  /** The editor's tabs. */
  readonly open: readonly PackFile[];
  readonly active: PackFile | null;
  readonly edits: Edits;
  /** An open replay's files, where they differ from the user's. They stand in for those, and take their edits. */
  readonly borrowed: Edits;
  /** The latest request to show a line: a new object each time, even for the same line. */
  readonly revealed: (SourceLine & { readonly focus: boolean }) | null;
}

export const useFiles = create<Files>(() => ({
  open: [],
  active: null,
  edits: {},
  borrowed: {},
  revealed: null,
}));

export function fileKey({ pack, path }: PackFile): string {
  return `${pack}/${path}`;
}

/** Without its folders. */
export function fileName({ path }: Pick<PackFile, 'path'>): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function sameFile(a: PackFile | null, b: PackFile | null): boolean {
  return a?.pack === b?.pack && a?.path === b?.path;
}

/** The text with its edits, or undefined for a file that no pack has. */
export function textOf(file: PackFile): string | undefined {
  return useFiles.getState().borrowed[file.pack]?.[file.path] ?? ownTextOf(file);
}

function ownTextOf({ pack, path }: PackFile): string | undefined {
  return useFiles.getState().edits[pack]?.[path] ?? findPack(pack)?.texts[path];
}

/** Typing a file back to what its pack holds leaves no edit. */
export function editFile({ pack, path }: PackFile, text: string): void {
  useFiles.setState(({ edits, borrowed }) => {
    if (borrowed[pack]?.[path] !== undefined)
      return { borrowed: { ...borrowed, [pack]: { ...borrowed[pack], [path]: text } } };
    const { [path]: _earlier, ...others } = edits[pack] ?? {};
    const unchanged = text === findPack(pack)?.texts[path];
    return { edits: { ...edits, [pack]: unchanged ? others : { ...others, [path]: text } } };
  });
}

/** Has these texts stand in for the user's, in place of any that did before. */
export function borrowFiles(texts: Edits): void {
  const differing = Object.entries(texts).map(([pack, files]) => [
    pack,
    Object.fromEntries(Object.entries(files).filter(([path, text]) => text !== ownTextOf({ pack, path }))),
  ]);
  useFiles.setState({ borrowed: Object.fromEntries(differing) });
  for (const file of useFiles.getState().open) if (textOf(file) === undefined) closeFile(file);
}

export function openFile({ pack, path }: PackFile): void {
  const file = { pack, path };
  if (textOf(file) === undefined) return;
  useFiles.setState(({ open }) => {
    const tab = open.find((other) => sameFile(other, file));
    return tab ? { active: tab } : { open: [...open, file], active: file };
  });
}

export function closeFile(file: PackFile): void {
  useFiles.setState(({ open, active }) => {
    const place = open.findIndex((other) => sameFile(other, file));
    const rest = open.filter((other) => !sameFile(other, file));
    return { open: rest, active: sameFile(active, file) ? (rest[place] ?? rest.at(-1) ?? null) : active };
  });
}

export function revealLine(source: SourceLine, { focus = false } = {}): void {
  openFile(source);
  useFiles.setState({ revealed: { ...source, focus } });
}
