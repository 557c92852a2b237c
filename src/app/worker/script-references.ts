// Keeps what names a script in step when that is renamed: `ai:` lines, definitions and `require`.
import { classify, filesOf, type Library, type PackFile, scriptFile, stemOf, usesFrom } from '../../pack';
import { textsOf } from './pack-cache';

export interface Rewritten {
  readonly pack: string;
  readonly path: string;
  readonly text: string;
}

/** The name in an `ai:` line, wherever that is written: in a mission, an admin command, or a script's string. */
const LUA_LINE = /(?<=(?<![\w./-])lua[ \t]+)(?:[\w./-]+:)?[\w/-]+/g;

/** The files that name a script, with its new name in their texts. `library` has it under the old one. */
export function renameReferences(library: Library, packId: string, from: string, to: string): Rewritten[] {
  const owner = library.pack(packId);
  if (!owner || [from, to].some((path) => classify(path, owner.loose)?.kind !== 'script')) return [];
  const [oldName, newName] = [stemOf(from).toLowerCase(), stemOf(to)];
  const isIt = (file: PackFile | null) => file?.pack === owner && file.path === from;

  const texts = new Map(library.packs.map((pack) => [pack, textsOf(pack)]));

  function rewrite({ pack, path }: PackFile): Rewritten[] {
    const text = texts.get(pack)![path] ?? '';
    if (!text.toLowerCase().includes(oldName)) return [];
    // By the offset of the name. A script is looked for in lower case, and a module in the case of its file.
    const names = new Map<number, string>();
    const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    for (const { kind, file, place } of usesFrom(library, pack, [{ pack, path }], () => false)) {
      if (!isIt(file)) continue;
      const start = lineStarts[place.line - 1] + place.column - 1;
      const lead = /^["']?(lua\s+)?([\w./-]+:)?/.exec(text.slice(start, start + 200))![0];
      const offset = start + lead.length;
      if (text.slice(offset, offset + oldName.length).toLowerCase() === oldName)
        names.set(offset, kind === 'module' ? newName : newName.toLowerCase());
    }
    for (const { 0: name, index } of text.matchAll(LUA_LINE))
      if (isIt(scriptFile(library, pack, name)))
        names.set(index + name.length - oldName.length, newName.toLowerCase());
    const renamed = [...names]
      .sort(([a], [b]) => b - a)
      .reduce(
        (rest, [offset, name]) => rest.slice(0, offset) + name + rest.slice(offset + oldName.length),
        text,
      );
    return renamed === text ? [] : [{ pack: pack.id, path, text: renamed }];
  }

  return library.packs.flatMap(filesOf).flatMap(rewrite);
}
