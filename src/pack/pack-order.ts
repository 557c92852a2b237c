import { classify } from './formats/layout';
import type { Script } from './formats/script';
import { packOf } from './pack';
import { nearestName } from './text/near-name';
import type { ModuleLookup, Pack } from './types';

/** The game supplies these scripts itself. Ours are ordinary Lua in a bundled pack, under these names. */
export const BUILTIN_SCRIPTS: ReadonlyMap<string, string> = new Map([
  ['builtin:fighter', 'builtin_fighter'],
  ['builtin:striker', 'builtin_striker'],
]);

/** Who sees whom among the loaded packs. */
export class PackOrder {
  /** The users' packs, then the bundled ones, then aliases; each by falling priority, and the later first in a tie. */
  readonly packs: readonly Pack[];
  private readonly bundled: readonly Pack[];

  constructor(loaded: readonly Pack[]) {
    const own = byPriority(loaded.filter((pack) => !pack.bundled && !pack.alias));
    // A user's copy of a bundled pack takes its id. The original carries on under one that no manifest can have.
    this.bundled = byPriority(loaded.filter((pack) => pack.bundled)).map((pack) =>
      own.some(({ id }) => id === pack.id)
        ? packOf(`bundled/${pack.id}`, pack.manifest, pack.files, pack)
        : pack,
    );
    this.packs = [...own, ...this.bundled, ...loaded.filter(({ alias }) => alias)];
  }

  pack(id: string): Pack | null {
    return this.packs.find((pack) => pack.id === id) ?? null;
  }

  /** The packs in which this one's names are looked up, in order. */
  scope(pack: Pack): readonly Pack[] {
    return ownFirst(pack, this.inReach(pack)).filter((other) => !this.isApart(other, pack));
  }

  /** The order in which a name that a person gives is looked for, for a mission of `home` if there is one. */
  search(home?: Pack): readonly Pack[] {
    const packs = home ? ownFirst(home, this.packs) : this.packs;
    return packs.toSorted((a, b) => +this.isApart(a, home) - +this.isApart(b, home));
  }

  /** A pack that belongs to a group is out of sight of all but that group, and of the packs that depend on it. */
  private isApart(pack: Pack, from?: Pack): boolean {
    const { group } = pack.manifest;
    return (
      group !== null && group !== from?.manifest.group && !(from && this.withDependencies(from).has(pack))
    );
  }

  private inReach(pack: Pack): readonly Pack[] {
    if (pack.bundled) return this.bundled;
    const proper = this.packs.filter((other) => !other.loose && !other.alias);
    if (pack.loose || pack.alias) return [pack, ...proper];
    const needed = this.withDependencies(pack);
    return proper.filter((other) => !other.bundled || needed.has(other));
  }

  /** The pack that an entry of `depends` means. */
  dependency(of: Pack, id: string): Pack | null {
    const candidates = of.bundled ? this.bundled : this.packs;
    return (
      candidates.find((pack) => !pack.loose && pack.manifest.id.toLowerCase() === id.toLowerCase()) ?? null
    );
  }

  /** The file that `require(name)` opens outside strict mode, for a script of the pack `from`. */
  moduleFile(name: string, from: Pack): { pack: Pack; path: string } | null {
    return /[/\\]|\.\./.test(name)
      ? null
      : locate([...this.withDependencies(from), ...this.bundled], 'script', name);
  }

  /** A script by name. `builtin:` scripts are found whatever the packs. */
  script(name: string, packs: readonly Pack[]): Script | null {
    const builtin = BUILTIN_SCRIPTS.get(name.toLowerCase());
    return builtin ? scriptIn(this.bundled, builtin) : scriptIn(packs, name);
  }

  /** What a mission finds when its own scope has no such script: `pack:name` in any pack, or a loose file by its name. */
  outlyingScript(name: string): Script | null {
    const colon = name.lastIndexOf(':');
    const isMeant = ({ id, loose, alias }: Pack): boolean =>
      colon > 0 ? id.toLowerCase() === name.slice(0, colon).toLowerCase() : loose && !alias;
    return scriptIn(this.packs.filter(isMeant), name.slice(colon + 1));
  }

  module(name: string, from: string, strict: boolean, requirer?: string): ModuleLookup {
    const pack = this.pack(from);
    const reached = pack ? [...this.withDependencies(pack)] : [];
    const refuse = (reason: string): ModuleLookup =>
      withAdvice(reason, name, pack, strict ? reached : [...reached, ...this.bundled], requirer);
    if (!isModuleName(name))
      return refuse(`A module's name cannot hold a slash, a backslash or "..", as "${name}" does.`);
    const own = scriptIn(reached, name);
    if (own) return { script: own, borrowed: false };
    const rejected = whyRejected(reached, 'script', name);
    if (rejected) return { script: null, reason: rejected };

    const borrowed = scriptIn(this.bundled, name);
    if (borrowed && !strict) return { script: borrowed, borrowed: true };
    const where = pack?.loose
      ? `${name}.lua is not in the script's folder`
      : `ai/${name}.lua is not in the pack "${from}"`;
    const reason = `There is no module "${name}": ${where}.`;
    return borrowed
      ? { script: null, reason: `${reason} Strict mode does not borrow bundled modules: copy it in.` }
      : refuse(reason);
  }

  /** The pack itself, then all that it needs, nearest first. */
  withDependencies(pack: Pack): Set<Pack> {
    const found = new Set([pack]);
    for (const next of found) {
      for (const id of next.manifest.depends) found.add(this.dependency(next, id) ?? pack);
    }
    return found;
  }
}

function isModuleName(name: string): boolean {
  return !/[/\\]|\.\./.test(name);
}

/** A failed `require`, with a name that would work or, for a file that no name reaches, where to move it. */
function withAdvice(
  reason: string,
  name: string,
  own: Pack | null,
  searched: readonly Pack[],
  requirer?: string,
): ModuleLookup {
  const stemOf = (path: string): string =>
    path
      .replace(/\.lua$/i, '')
      .split(/[./\\]/)
      .pop()!
      .toLowerCase();
  const stem = stemOf(name);
  const usable = scriptNames(searched).filter(
    (known) => isModuleName(known) && known !== requirer?.toLowerCase(),
  );

  const stranded = (own?.files.paths ?? []).filter((path) => {
    const known = /\.lua$/i.test(path) ? (classify(path, own!.loose)?.name ?? '/') : '';
    return !isModuleName(known);
  });
  const meant =
    stranded.map(stemOf).includes(stem) || usable.includes(stem)
      ? stem
      : nearestName(stem, [...usable, ...stranded.map(stemOf)]);
  const isSpeltOut = (path: string): boolean =>
    `.${path.replaceAll('/', '.')}`.toLowerCase().endsWith(`.${name.replaceAll('/', '.')}.lua`.toLowerCase());
  const path =
    stranded.find(isSpeltOut) ?? stranded.find((each) => stemOf(each) === meant && !usable.includes(meant));
  if (!path) {
    const suggestion = meant ?? nearestName(name, usable);
    if (suggestion === null || !scriptIn(searched, suggestion)) return { script: null, reason };
    return { script: null, reason: `${reason} Did you mean "${suggestion}"?`, suggestion };
  }
  // Moving it must not replace another of the pack's files.
  let free = stemOf(path);
  while (locate([own!], 'script', free)) free += '_2';
  const home = own!.loose ? `${free}.lua, beside the script` : `ai/${free}.lua`;
  return {
    script: null,
    reason: `${reason} No name reaches ${path}: move it to ${home}, and require "${free}".`,
  };
}

/** Of two packs with one id, the later replaces the earlier. */
function byPriority(packs: readonly Pack[]): Pack[] {
  const distinct = packs.filter((pack, index) => packs.findLastIndex(({ id }) => id === pack.id) === index);
  return distinct.reverse().sort((a, b) => b.manifest.priority - a.manifest.priority);
}

/** Among the users' packs of its own priority, a pack comes first for its own missions. */
function ownFirst(home: Pack, packs: readonly Pack[]): readonly Pack[] {
  const isPeer = ({ bundled, loose, manifest }: Pack): boolean =>
    !bundled && !loose && manifest.priority === home.manifest.priority;
  if (!isPeer(home) || !packs.includes(home)) return packs;
  return packs.filter((pack) => pack !== home).toSpliced(packs.findIndex(isPeer), 0, home);
}

/** The first pack that has a file of this kind and name. That file is used whole, even if it is faulty. */
export function locate(
  packs: readonly Pack[],
  kind: 'script' | 'flightModel' | 'model' | 'difficulty' | 'data',
  name: string,
): { pack: Pack; path: string } | null {
  const key = name.toLowerCase().replaceAll('\\', '/');
  for (const pack of packs) {
    const path = pack.contents.layout.named[kind].get(key);
    if (path) return { pack, path };
  }
  return null;
}

/** A sentence on why a file that exists gives nothing; null if there is no such file, or it is sound. */
export function whyRejected(
  packs: readonly Pack[],
  kind: 'script' | 'flightModel' | 'data',
  name: string,
): string | null {
  const file = locate(packs, kind, name);
  const reading = file?.pack.contents.read(kind, file.path);
  if (!reading || reading.def) return null;
  const {
    file: path,
    line,
    message,
  } = reading.problems.find(({ severity }) => severity === 'error') ?? reading.problems[0];
  return `"${name}" cannot be used. ${path}:${line}: ${message}`;
}

function scriptIn(packs: readonly Pack[], name: string): Script | null {
  const file = locate(packs, 'script', name);
  return file && file.pack.contents.read('script', file.path).def;
}

export function scriptNames(packs: readonly Pack[]): string[] {
  return [...new Set(packs.flatMap(({ contents }) => [...contents.layout.named.script.keys()]))];
}
