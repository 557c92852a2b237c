import { create } from 'zustand';
import type { SourceLine } from '../../sim';
import type { Edits } from '../worker/summary';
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
  /** The latest request to show a line: a new object each time, even for the same line. */
  readonly revealed: SourceLine | null;
}

export const useFiles = create<Files>(() => ({ open: [], active: null, edits: {}, revealed: null }));

export function fileKey({ pack, path }: PackFile): string {
  return `${pack}/${path}`;
}

export function sameFile(a: PackFile | null, b: PackFile | null): boolean {
  return a?.pack === b?.pack && a?.path === b?.path;
}

/** The text with its edits, or undefined for a file that no pack has. */
export function textOf({ pack, path }: PackFile): string | undefined {
  return useFiles.getState().edits[pack]?.[path] ?? findPack(pack)?.texts[path];
}

/** Typing a file back to what its pack holds leaves no edit. */
export function editFile({ pack, path }: PackFile, text: string): void {
  useFiles.setState(({ edits }) => {
    const { [path]: _earlier, ...others } = edits[pack] ?? {};
    const unchanged = text === findPack(pack)?.texts[path];
    return { edits: { ...edits, [pack]: unchanged ? others : { ...others, [path]: text } } };
  });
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

export function revealLine(source: SourceLine): void {
  openFile(source);
  useFiles.setState({ revealed: { ...source } });
}
