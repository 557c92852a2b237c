import type { FileContent, Problem, RuleSetName } from '../../pack';
import type { Mark } from './mission-sketch';

/** Where the worker reads a pack from. It can be posted again to a worker that was restarted. */
export type PackSource =
  | { readonly kind: 'bundled'; readonly url: string }
  | { readonly kind: 'zip'; readonly file: Blob }
  /** By path. Only what a run needs is ever read. */
  | { readonly kind: 'folder'; readonly files: ReadonlyMap<string, File> }
  /** A folder or zip that `sortie open` follows. Each time it is added, it is as it then is on disk. */
  | { readonly kind: 'served'; readonly url: string }
  /** A folder as it is stored: its files end to end, and their paths and sizes in that order. */
  | { readonly kind: 'joined'; readonly blob: Blob; readonly sizes: readonly (readonly [string, number])[] }
  /** Files laid over those of another source, or over none. Null deletes. It is never a bundled pack itself. */
  | {
      readonly kind: 'changed';
      readonly base?: PackSource;
      readonly files: Readonly<Record<string, FileContent | null>>;
    }
  /** Lua files that came without a pack. */
  | { readonly kind: 'scripts'; readonly files: readonly File[] };

/** A pack that the worker is to hold. It is read again only when its version changes. */
export interface PackEntry {
  readonly key: string;
  readonly version: string;
  /** A version that ignores scripts and missions, so that saving one need not have the view build its ground again. */
  readonly scenery?: string;
  readonly source: PackSource;
}

export interface LoadedPacks {
  readonly contents: readonly PackContents[];
  /** Each entry's pack id, by its key. */
  readonly ids: Readonly<Record<string, string>>;
  /** Why entries could not be read, by key. An earlier version of such a pack stays. */
  readonly failures: Readonly<Record<string, string>>;
}

/** The pack in which scripts gather that were opened on their own. */
export const LOOSE_PACK = 'scripts';

/** The files that the page lists and edits. */
export const EDITABLE = /\.(lua|toml|ya?ml|md|csv)$/i;

/** The part of a pack's summary that no edit changes. */
export interface PackContents {
  readonly id: string;
  readonly name: string;
  readonly bundled: boolean;
  readonly depends: readonly string[];
  /** Every file that can be edited, by path, as it is without edits. */
  readonly texts: Readonly<Record<string, string>>;
}

/** What a pack offers and what is wrong with it, with the edits in place. */
export interface PackSurvey {
  /** `name` is `pack:mission`. `objects` are the ids of its objects. */
  readonly missions: readonly {
    readonly name: string;
    readonly id: string;
    readonly title: string;
    readonly description: string;
    /** When its expectations stop judging, if they say. */
    readonly judgedS: number | null;
    readonly sketch: readonly Mark[];
    readonly path: string;
    readonly objects: readonly string[];
    /** Whether it has two sides that can fight. */
    readonly canFight: boolean;
    /** The referee's `ai:` line, if it is a game whose bots all run the referee's script. */
    readonly gameLine: string | null;
  }[];
  /** The scripts that can fly an entity, by the name that an `ai:` line gives them. */
  readonly scripts: readonly { readonly name: string; readonly path: string }[];
  readonly problems: readonly Problem[];
  /** What the game cannot find or load. These are problems only under its rules. */
  readonly loadProblems: readonly Problem[];
  /** The rule set of its missions, unless a person chooses. */
  readonly rules: RuleSetName;
}

/** What the page knows of a pack that the worker holds. */
export type PackSummary = PackContents & PackSurvey;

/** The id under which `Edits` ask for an earlier version of a pack, to be loaded beside it. */
export function earlierId(pack: string): string {
  return `${pack}@old`;
}

/** Edited texts, by pack id and then by path. Those of an `earlierId` are laid over the pack as it is edited. */
export type Edits = Readonly<Record<string, Readonly<Record<string, string>>>>;
