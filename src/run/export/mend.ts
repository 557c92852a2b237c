// The files of a pack as the game wants them: with what it borrows copied in, and what the game cannot load rewritten.
import {
  bundledGround,
  classify,
  declaredIn,
  editedManifest,
  encodeUtf8,
  filesFrom,
  filesOf,
  findIn,
  type Library,
  MANIFEST_FILE,
  modulesAmong,
  type Pack,
  PackError,
  type PackFile,
  type PackFiles,
  pathInGame,
  readText,
  scriptFile,
  startsWithBom,
  stemOf,
  stringsIn,
  type Use,
  usesFrom,
} from '../../pack';
import { scriptOfLine } from '../../sim';
import { testPlansOf } from '../expectations/plan';

/** One way in which the zip differs from the pack. */
export interface ExportChange {
  readonly kind: 'copied' | 'renamed' | 'rewritten';
  /** Its path in the zip. */
  readonly file: string;
  /** The `pack/path` of a copy, or the earlier path of a file that was renamed. */
  readonly from: string | null;
  readonly text: string;
}

/** Something that would not work in the game. */
export interface ExportProblem {
  /** Its path in the zip. */
  readonly file: string;
  readonly line: number;
  /** The name of the game's rule behind it, if there is one. */
  readonly rule: string | null;
  readonly message: string;
}

export interface Mended {
  readonly files: PackFiles;
  readonly changes: readonly ExportChange[];
  readonly problems: readonly ExportProblem[];
}

/** One character for each byte, so that an edit leaves every other byte as it was, in any encoding. */
function bytewise(content: Uint8Array | string): string {
  const bytes = typeof content === 'string' ? encodeUtf8(content) : content;
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** What comes before a name of each kind in a mission or a definition. */
const LEADS: Partial<Record<Use['kind'], string>> = {
  script: String.raw`\blua\s+|\bai_script["']?\s*=\s*["']+`,
  'flight model': String.raw`\bflight_model["']?\s*=\s*["']+`,
  model: String.raw`\b(?:mesh|cockpit|damage_mesh)["']?\s*=\s*["']+`,
};

/** A file's bytewise text, with each use of one name changed to another. */
function withName(text: string, kind: Use['kind'], before: string, after: string): string {
  if (kind === 'module') {
    const strings = stringsIn(text).filter(({ value, required }) => value === before && required !== 'no');
    const ends = [0, ...strings.map(({ start }) => start + before.length)];
    return ends.map((end, place) => text.slice(end, strings[place]?.start)).join(after);
  }
  const name = before.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
  const use = new RegExp(String.raw`(${LEADS[kind]})${name}(?![^\s"',\]}])`, 'g');
  return text.replace(use, (_, lead: string) => lead + after);
}

/** The scripts that a mission's tests put in. The game ignores them, but the tests must still fly. */
function testPilots(library: Library, home: Pack): Use[] {
  return library.missions.flatMap(({ pack, path, def }) => {
    const lines =
      pack === home.id && def ? testPlansOf(library, def).flatMap(({ ai }) => Object.values(ai)) : [];
    const place = { pack, file: path, line: 1, column: 1, endColumn: 2 };
    return lines.flatMap((line): Use[] => {
      const name = scriptOfLine(line) ?? line.trim();
      const file = scriptFile(library, home, name) ?? findIn(library.packs, 'script', name);
      return file ? [{ kind: 'script', name, place, from: { pack: home, path }, file }] : [];
    });
  });
}

/** Works out where each file goes in the zip, and then what it must say there. */
class Mender {
  private readonly uses: Use[];
  /** The packs whose scripts find other modules than this pack's do, so that they need copies of their own. */
  private readonly apart = new Set<Pack>();
  /** By `keyOf`. */
  private readonly placed = new Map<string, { source: PackFile; path: string }>();
  /** In lower case. */
  private readonly taken = new Set<string>();
  private readonly changes: ExportChange[] = [];
  private readonly problems: ExportProblem[] = [];

  constructor(
    private readonly library: Library,
    private readonly home: Pack,
  ) {
    const pilots = testPilots(library, home);
    const roots = [...filesOf(home), ...pilots.filter((use) => this.isIncluded(use)).map(({ file }) => file)];
    this.uses = [...pilots, ...usesFrom(library, home, roots, (use) => this.isIncluded(use))];
    for (const { kind, name, file } of this.uses) {
      const own = kind === 'module' ? library.order.moduleFile(name, home) : file;
      if (own?.pack !== file.pack) this.apart.add(file.requiredFrom!);
    }
  }

  mend(): Mended {
    this.placeOwnFiles();
    for (const use of this.uses) if (this.isIncluded(use)) this.placeBorrowed(use);
    this.placeGround();
    const renames = new Map<string, Use[]>();
    for (const use of this.uses) {
      const key = this.keyOf(use.from);
      if (this.nameFor(use) === use.name) continue;
      if (!renames.has(key)) renames.set(key, []);
      renames.get(key)!.push(use);
    }
    const contents = [...this.placed].flatMap(([key, { source, path }]) => {
      try {
        return [[path, this.contentOf(source, path, renames.get(key) ?? [])]];
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        this.problems.push({ file: path, line: 1, rule: null, message: `It is left out. ${error.message}` });
        return [];
      }
    });
    const changes = this.changes.sort((a, b) => (a.file < b.file ? -1 : +(a.file > b.file)));
    return { files: filesFrom(Object.fromEntries(contents)), changes, problems: this.problems };
  }

  /** Whether the zip holds a use's file. The rest are in the packs that it truly depends on. */
  private isIncluded({ kind, file }: Use): boolean {
    return kind === 'module' || file.pack === this.home || file.pack.bundled;
  }

  private keyOf({ pack, path, requiredFrom = pack }: PackFile): string {
    const isApart = this.apart.has(requiredFrom) && /\.lua$/i.test(path);
    return [pack.id, path, isApart ? requiredFrom.id : ''].join('\0');
  }

  /** Gives a file the path that it wants or, if that is taken, one with its pack's name in it. */
  private place(source: PackFile, wanted: string): string {
    const known = this.placed.get(this.keyOf(source));
    if (known) return known.path;
    const prefix = source.pack.manifest.id.toLowerCase().replace(/\W/g, '_');
    let path = wanted;
    while (this.taken.has(path.toLowerCase())) path = path.replace('/', `/${prefix}_`);
    this.taken.add(path.toLowerCase());
    this.placed.set(this.keyOf(source), { source, path });
    const from = `${source.pack.manifest.id}/${source.path}`;
    if (source.pack !== this.home)
      this.changes.push({ kind: 'copied', file: path, from, text: `from ${from}` });
    else if (path !== source.path)
      this.changes.push({ kind: 'renamed', file: path, from: source.path, text: `from ${source.path}` });
    return path;
  }

  /** A name in ai/ for a script of a subfolder, which hides no script of any pack. */
  private flattened(path: string): string {
    let name = stemOf(path).toLowerCase().replaceAll('/', '_');
    while (stemOf(path).includes('/') && findIn(this.library.packs, 'script', name)) name += '_';
    return `ai/${name}.lua`;
  }

  private placeOwnFiles(): void {
    const { home: pack } = this;
    const { paths: read } = pack.contents.layout;
    const isModule = modulesAmong(this.uses);
    const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
    // A model finds its buffers and textures from its own folder, so they move with it.
    const modelFolders = [...pack.contents.layout.named.model.values()].map(folderOf).sort().reverse();
    for (const path of pack.files.paths) {
      const kind = classify(path)?.kind;
      let wanted = pathInGame(path);
      if (kind === 'script' && !isModule({ pack, path })) wanted = this.flattened(path);
      if (!kind || kind === 'figures') {
        const folder = modelFolders.find((each) => path.startsWith(each)) ?? '';
        wanted = folder.toLowerCase() + wanted.slice(folder.length);
      }
      const twin = read.get(path.toLowerCase());
      if (twin === path) this.place({ pack, path }, wanted);
      else {
        const message = `It is left out: only letter case tells it from ${twin}, so no zip unpacks both on Windows.`;
        this.problems.push({ file: path, line: 1, rule: null, message });
      }
    }
  }

  private placeBorrowed({ kind, name, place, file }: Use): void {
    if (file.pack === this.home) return;
    if (kind === 'script' || kind === 'module') return void this.place(file, this.flattened(file.path));
    if (kind === 'model') return this.placeModel(file);
    const rival = kind !== 'flight model' && findIn(this.library.order.scope(this.home), kind, name);
    if (!rival || rival.pack === file.pack) return void this.place(file, file.path);
    const message = `Here the bundled ${place.file} uses its own pack's ${kind} "${name}". In the game it would get this one. Give this one another id.`;
    const isKnown = this.problems.some((problem) => problem.message === message);
    if (kind !== 'data' && !isKnown) this.problems.push({ file: rival.path, line: 1, rule: null, message });
  }

  /** The game finds a model's coarser forms, shadow and cockpit by a suffix. The bundled models link no other file. */
  private placeModel(file: PackFile): void {
    const [source, target] = [file.path, this.place(file, file.path)].map((path) =>
      path.replace(/\.\w+$/, '_'),
    );
    for (const path of file.pack.contents.layout.named.model.values())
      if (path.startsWith(source)) this.place({ pack: file.pack, path }, target + path.slice(source.length));
  }

  /** The terrain, airports and theaters under the missions, where no other pack's come first. */
  private placeGround(): void {
    const { library, home } = this;
    const scope = library.order.scope(home);
    const missions = home.contents.all('mission');
    for (const pack of new Set(missions.flatMap((mission) => bundledGround(library, home, mission)))) {
      const ahead = [home, ...scope.slice(0, scope.indexOf(pack))];
      for (const [code, tile] of pack.contents.layout.tiles) {
        if (ahead.some(({ contents }) => contents.layout.tiles.has(code))) continue;
        for (const path of Object.values(tile)) this.place({ pack, path }, path);
      }
      for (const kind of ['airport', 'theater'] as const)
        for (const [id, path] of declaredIn(pack, kind))
          if (!findIn(ahead, kind, id)) this.place({ pack, path }, path);
    }
  }

  /** What a use must say for the game to find its file. */
  private nameFor({ kind, name, file }: Use): string {
    const path = this.placed.get(this.keyOf(file))?.path;
    if (kind === 'script' || kind === 'module') return path ? stemOf(path) : stemOf(file.path).toLowerCase();
    const isMoved = LEADS[kind] && path && path.toLowerCase() !== file.path.toLowerCase();
    return isMoved ? classify(path)!.name : name;
  }

  private contentOf({ pack, path: sourcePath }: PackFile, path: string, renames: readonly Use[]): Uint8Array {
    const bytes = pack.files.read(sourcePath);
    const note = (text: string): unknown =>
      this.changes.push({ kind: 'rewritten', file: path, from: null, text });
    if (path === MANIFEST_FILE) return this.manifest(sourcePath, note) ?? bytes;
    const isScript = classify(path)?.kind === 'script';
    const hasBom = isScript && startsWithBom(bytes);
    const hasHash = isScript && bytes[hasBom ? 3 : 0] === '#'.charCodeAt(0);
    if (!hasBom && !hasHash && renames.length === 0) return bytes;

    let text = bytewise(bytes.subarray(hasBom ? 3 : 0));
    if (hasBom) note('the byte-order mark is removed');
    if (hasHash) {
      text = `--${text}`;
      note('the first line is made a comment');
    }
    // By way of marks that no text holds, so that one new name is never taken for another old one.
    const names = [...new Map(renames.map((use) => [`${use.kind} ${use.name}`, use])).values()];
    for (const [place, { kind, name }] of names.entries())
      text = withName(text, kind, bytewise(name), `\0${place}\0`);
    for (const [place, use] of names.entries()) {
      if (text.includes(`\0${place}\0`)) note(`the ${use.kind} "${use.name}" is now "${this.nameFor(use)}"`);
      text = text.replaceAll(`\0${place}\0`, () => bytewise(this.nameFor(use)));
    }
    return Uint8Array.from(text, (character) => character.charCodeAt(0));
  }

  /** The manifest with the packs that the zip needs as its `depends`; null if it has just those already. */
  private manifest(path: string, note: (text: string) => void): Uint8Array | null {
    const { library, home } = this;
    const { depends: declared } = home.manifest;
    const needed = library.order.withDependencies(home);
    const undeclared = this.uses.filter((use) => !this.isIncluded(use) && !needed.has(use.file.pack));
    const depends = [
      ...declared.filter((id) => !library.order.dependency(home, id)?.bundled),
      ...new Set(
        undeclared.flatMap(({ kind, file }) => (kind === 'data' || file.pack.loose ? [] : file.pack.id)),
      ),
    ];
    if (depends.join() === declared.join()) return null;
    note(depends.length > 0 ? `it depends on ${depends.join(', ')}` : 'it depends on no other pack');
    return encodeUtf8(editedManifest(readText(home.files, path), ['mod', 'depends'], depends));
  }
}

/** It reads the pack, and changes nothing in it. Every file that needs no change is kept byte for byte. */
export function mendForGame(library: Library, pack: Pack): Mended {
  return new Mender(library, pack).mend();
}
