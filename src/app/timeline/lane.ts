import type { Recording } from '../../run';
import type { SourceLine } from '../../sim';

export type Glyph = 'tick' | 'dot' | 'ring' | 'triangle' | 'diamond' | 'cross' | 'flag';

/** Something that happened on a tick. */
export interface Mark {
  readonly tick: number;
  /** A span lasts until the next mark of its list, or the end of its entity's life, and is labelled. */
  readonly glyph: Glyph | { readonly span: string };
  /** A colour token. */
  readonly colour: string;
  readonly text: string;
  readonly entity: number | null;
  /** Opened by a click on the mark. */
  readonly source?: SourceLine | null;
}

/** Task weights through time, on the banded scale. */
export interface Curves {
  readonly firstTick: number;
  readonly stepTicks: number;
  /** By name. `colour` is a token, and a hole in `values` is a gap. */
  readonly lines: ReadonlyMap<string, { readonly colour: string; readonly values: readonly number[] }>;
}

/** A row of the timeline. */
export interface Lane {
  readonly name: string;
  /** Whether it gives up its room when it has no marks. */
  readonly optional?: boolean;
  /** Lists in tick order, the most important last. This is called often, so see `eventDigest`. */
  marks(recording: Recording, selected: number | null): readonly (readonly Mark[])[];
  /** A lane with curves is several rows high. */
  curves?(recording: Recording, selected: number | null): Curves | null;
}
