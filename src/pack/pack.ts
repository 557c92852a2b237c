import { type PackFiles, readText, unedited, versionOf } from './files/files';
import { MANIFEST_FILE, noManifest } from './files/paths';
import { PackError, PastLimit, type Problem, type ProblemCode, type Severity } from './files/problem';
import { type DefOf, FORMATS, TEXT_KINDS, type TextKind } from './formats';
import { type Layout, layoutOf } from './formats/layout';
import { bareManifest, type Manifest } from './formats/manifest';
import type { Format, Reading } from './text/document';
import type { Pack } from './types';

/** Turns a `PackError` into a value, so that one unreadable file does not take its pack down. */
export function attempt<T>(action: () => T): { value: T } | { fault: string; code: ProblemCode } {
  try {
    return { value: action() };
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return { fault: error.message, code: error instanceof PastLimit ? 'limit' : 'invalid' };
  }
}

/** What was last made of each file, by pack id and path. Edited copies share the memory of their original. */
const memories = new WeakMap<PackFiles, Map<string, { version: object; result: unknown }>>();

/** A pack's files, each parsed when first asked for, and not again until it is edited. */
export class Contents {
  readonly layout: Layout;

  constructor(
    readonly id: string,
    readonly files: PackFiles,
    loose: boolean,
  ) {
    this.layout = layoutOf(files.paths, loose);
  }

  remembered<T>(path: string, make: () => T): T {
    const memory = memories.get(unedited(this.files)) ?? new Map();
    memories.set(unedited(this.files), memory);
    const key = `${this.id}/${path}`;
    const version = versionOf(this.files, path);
    if (memory.get(key)?.version !== version) memory.set(key, { version, result: make() });
    return memory.get(key).result;
  }

  read<Kind extends TextKind>(kind: Kind, path: string): Reading<DefOf<Kind>> {
    return this.remembered(path, () => {
      const text = attempt(() => readText(this.files, path));
      if ('value' in text) return (FORMATS[kind] as Format<DefOf<Kind>>)(text.value, path, this.id);
      return { def: null, references: [], problems: [this.problemIn(path, 'error', text.code, text.fault)] };
    });
  }

  /** The definitions of every sound file of a kind, in the order of their paths. */
  all<Kind extends TextKind>(kind: Kind): DefOf<Kind>[] {
    return [...this.layout.named[kind].values()].flatMap((path) => {
      const { def } = this.read(kind, path);
      return def ? [def] : [];
    });
  }

  /** A problem with a file as a whole. */
  problemIn(file: string, severity: Severity, code: ProblemCode, message: string): Problem {
    return { pack: this.id, file, line: 1, column: 1, endColumn: 2, severity, code, message };
  }
}

/**
 * Reads the manifest now, and each other file when it is first needed. To reload cheaply after an edit, pass
 * `withEdits(pack.files, …)`. Throws a `PackError` if the manifest is missing or faulty.
 */
export function loadPack(files: PackFiles, { bundled = false }: { bundled?: boolean } = {}): Pack {
  const unnamed = new Contents('', files, false);
  const path = unnamed.layout.paths.get(MANIFEST_FILE);
  if (!path) throw noManifest(files.paths);
  const { def: manifest, problems } = unnamed.read('manifest', path);
  if (manifest) return packOf(manifest.id, manifest, files, { bundled, loose: false });
  const lines = problems.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
  throw new PackError(lines.join('\n'), { cause: problems });
}

/** A folder of `.lua` and `.yaml` files with no manifest. Its missions can use every loaded pack. */
export function loosePack(id: string, files: PackFiles): Pack {
  return packOf(id, bareManifest(id), files, { bundled: false, loose: true });
}

/** A pack of the same kind as another, made of other files. */
export function packLike(
  { id, bundled, loose, alias }: Pick<Pack, 'id' | 'bundled' | 'loose'> & { alias?: boolean },
  files: PackFiles,
): Pack {
  if (alias) return aliasOf(id, { loose }, files);
  return loose ? loosePack(id, files) : loadPack(files, { bundled });
}

export function aliasOf(id: string, { loose }: Pick<Pack, 'loose'>, files: PackFiles): Pack {
  const { manifest } = loose ? loosePack(id, files) : loadPack(files);
  return packOf(id, manifest, files, { bundled: false, loose, alias: true });
}

export function packOf(
  id: string,
  manifest: Manifest,
  files: PackFiles,
  traits: Pick<Pack, 'bundled' | 'loose'> & { alias?: boolean },
): Pack {
  const contents = new Contents(id, files, traits.loose);
  return Object.freeze({
    id,
    manifest,
    files,
    bundled: traits.bundled,
    loose: traits.loose,
    alias: traits.alias ?? false,
    contents,
    get problems(): Problem[] {
      const { named, ignored } = contents.layout;
      return [
        ...TEXT_KINDS.flatMap((kind) =>
          [...named[kind].values()].flatMap((path) => contents.read(kind, path).problems),
        ),
        ...ignored.map(({ path, reason }) => contents.problemIn(path, 'warning', 'ignored', reason)),
      ];
    },
  });
}
