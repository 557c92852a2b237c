import type { Problem } from '../../pack';

/** What the page knows of a pack that the worker holds. */
export interface PackSummary {
  readonly id: string;
  readonly name: string;
  readonly bundled: boolean;
  readonly depends: readonly string[];
  /** Every file that can be edited, by path, as it is without edits. */
  readonly texts: Readonly<Record<string, string>>;
  readonly missions: readonly { readonly name: string; readonly title: string; readonly path: string }[];
  /** The scripts that can fly an entity, by the name that an `ai:` line gives them. */
  readonly scripts: readonly { readonly name: string; readonly path: string }[];
  /** Found with the edits in place. */
  readonly problems: readonly Problem[];
}

/** Edited texts, by pack id and then by path. */
export type Edits = Readonly<Record<string, Readonly<Record<string, string>>>>;
