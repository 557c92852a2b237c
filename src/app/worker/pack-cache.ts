import { shallow } from 'zustand/shallow';
import {
  createLibrary,
  type Library,
  loadPack,
  loadProblems,
  loosePack,
  type Pack,
  PackError,
  readText,
  withEdits,
} from '../../pack';
import {
  canFightIn,
  defaultRuleSet,
  earlierVersionOf,
  expectationProblems,
  gameLineOf,
  planOf,
} from '../../run';
import { sketchOf } from './mission-sketch';
import { earlierId, EDITABLE, type Edits, type PackContents, type PackSurvey } from './protocol';

const ENTRY_POINT = /\b(compute_control|ai_main)\b/;

interface CachedPack {
  readonly original: Pack;
  readonly texts: PackContents['texts'];
  edits: Edits[string];
  edited: Pack;
}

/** Keeps packs, and the tiles that they have decoded, from one run to the next. */
export class PackCache {
  private cached: CachedPack[] = [];
  private current: Library | null = null;

  /** Holds these packs and no others. One takes the place of an earlier with its id, but the user's never replaces a bundled one. */
  load(packs: readonly Pack[]): void {
    const distinct = new Map(packs.map((pack) => [`${pack.bundled} ${pack.id}`, pack]));
    this.cached = Array.from(
      distinct.values(),
      (pack) =>
        this.cached.find(({ original }) => original === pack) ?? {
          original: pack,
          texts: textsOf(pack),
          edits: {},
          edited: pack,
        },
    );
    this.current = null;
  }

  /** The latest first. */
  contents(): PackContents[] {
    return this.cached.toReversed().map(({ original, texts }) => {
      const { manifest, bundled } = original;
      return { id: this.idOf(original), name: manifest.name, bundled, depends: manifest.depends, texts };
    });
  }

  /** Reads again only the packs whose edits have changed. */
  library(edits: Edits): Library {
    for (const entry of this.cached) {
      const wanted = edits[this.idOf(entry.original)] ?? {};
      if (shallow(wanted, entry.edits)) continue;
      entry.edited = withEditedFiles(entry.original, wanted);
      entry.edits = wanted;
      this.current = null;
    }
    const current = (this.current ??= createLibrary(this.cached.map(({ edited }) => edited)));
    const earlier = current.packs.flatMap((pack) => {
      const texts = edits[earlierId(pack.id)];
      return texts ? earlierVersionOf(pack, { loose: pack.loose, files: withEdits(pack.files, texts) }) : [];
    });
    return earlier.length > 0 ? createLibrary([...current.loaded, ...earlier]) : current;
  }

  survey(edits: Edits): Record<string, PackSurvey> {
    const library = this.library(edits);
    return Object.fromEntries(library.packs.map(({ id }) => [id, surveyOf(library, id)]));
  }

  /** As a library names it: a user's copy of a bundled pack takes over its id. */
  private idOf({ id, bundled }: Pack): string {
    const copied = bundled && this.cached.some(({ original }) => !original.bundled && original.id === id);
    return copied ? `bundled/${id}` : id;
  }
}

function withEditedFiles({ id, files, bundled, loose }: Pack, edits: Edits[string]): Pack {
  const edited = loose
    ? loosePack(id, withEdits(files, edits))
    : loadPack(withEdits(files, edits), { bundled });
  if (edited.id !== id) throw new PackError(`manifest.toml: a loaded pack must keep its id, "${id}".`);
  return edited;
}

/** A file that cannot be read is left out here, and reported among the pack's problems if a run needs it. */
export function textsOf({ files }: Pack): Record<string, string> {
  const texts = files.paths
    .filter((path) => EDITABLE.test(path))
    .flatMap((path) => {
      try {
        return [[path, readText(files, path)]];
      } catch (error) {
        if (error instanceof PackError) return [];
        throw error;
      }
    });
  return Object.fromEntries(texts);
}

function surveyOf(library: Library, packId: string): PackSurvey {
  const pack = library.pack(packId)!;
  return {
    missions: library.missions
      .filter(({ pack }) => pack === packId)
      .map(({ id, path, def }) => ({
        name: `${packId}:${id}`,
        id,
        title: def?.name ?? id,
        description: def?.description ?? '',
        judgedS: def && planOf(library, def).seconds,
        sketch: def ? sketchOf(def) : [],
        path,
        objects: def?.objects.map((object) => object.id) ?? [],
        canFight: def !== null && canFightIn(library, `${packId}:${id}`),
        gameLine: def && gameLineOf(library, `${packId}:${id}`),
      })),
    scripts: library.scripts
      .filter(({ pack, text }) => pack === packId && ENTRY_POINT.test(text))
      .map(({ name, path }) => ({
        name: library.findScript(name)?.pack === packId ? name : `${packId}:${name}`,
        path,
      })),
    problems: [...library.problems(packId), ...expectationProblems(library, packId)],
    loadProblems: loadProblems(library, pack),
    rules: defaultRuleSet(library, pack),
  };
}
