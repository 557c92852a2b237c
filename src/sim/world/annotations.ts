import type { WorldVector } from '../../math';
import type { Source } from '../../pack';

/** A place in a pack's file. `path` is relative to the pack. */
export interface SourceLine {
  readonly pack: string;
  readonly path: string;
  /** From 1. */
  readonly line: number;
}

export function lineOf({ pack, file, line }: Source): SourceLine {
  return { pack, path: file, line };
}

/** Something a controller draws for one tick. */
export interface Shape {
  readonly kind: 'line' | 'point' | 'label';
  readonly at: WorldVector;
  /** The far end of a line. */
  readonly to: WorldVector | null;
  readonly text: string;
  /** 0xRRGGBB, or null for the colour of the entity's side. */
  readonly colour: number | null;
}

/** One question of the form "how far is my nose off that point?". */
export interface HeadingError {
  readonly from: WorldVector;
  readonly target: WorldVector;
  /** Bearing of the nose, radians from north. */
  readonly heading: number;
  /** Radians, positive when the target is to the right. */
  readonly error: number;
}

export interface TaskWeight {
  readonly name: string;
  readonly weight: number;
  readonly active: boolean;
  /** The base and the bonuses that add up to the weight. */
  readonly parts: readonly { readonly name: string; readonly value: number }[];
  /** Where the function that scored it is defined. */
  readonly source: SourceLine | null;
}

export interface Mode {
  readonly name: string;
  readonly submode: string;
  /** Why it was entered. */
  readonly reason: string;
}

/** A small table of text, such as a scoreboard, a team's objectives or a pilot's orders. */
export interface Board {
  readonly title: string;
  /** The first row holds the headings. */
  readonly rows: readonly (readonly string[])[];
}

/** A place or a thing that matters to a game, such as a flag or a base. */
export interface Marker {
  readonly name: string;
  readonly at: WorldVector;
  /** Of `at`, above the ground. */
  readonly heightM: number;
  /** The id of the entity that it rides on, in place of `at`. */
  readonly rider: number | null;
  readonly text: string;
  readonly faction: number;
  readonly flag: boolean;
  /** 0 for no ring. */
  readonly radiusM: number;
}

/** A call in progress: the line that a script's function is on, and the function's name. */
export interface StackFrame extends SourceLine {
  readonly name: string;
}

/** One error of a controller, with all its repeats. */
export interface Fault {
  readonly message: string;
  readonly source: SourceLine | null;
  /** The calls that led to it the first time, innermost first. */
  readonly stack: readonly StackFrame[];
  readonly firstTick: number;
  readonly count: number;
  /** True when the controller gives no controls from here on. */
  readonly fatal: boolean;
}

/**
 * What a controller shows of its thinking. None of it changes the flight. Each value is replaced, never
 * changed in place, so the recorder can tell by identity that nothing changed.
 */
export interface Annotations {
  shapes: readonly Shape[];
  headingErrors: readonly HeadingError[];
  plots: readonly { readonly name: string; readonly value: number }[];
  weights: readonly TaskWeight[];
  mode: Mode | null;
  boards: readonly Board[];
  markers: readonly Marker[];
  faults: readonly Fault[];
}

/** The one empty list, so that "still nothing" is no change. */
export const NONE: readonly never[] = Object.freeze([]);

/** What a new controller starts with. The past keeps its errors, but none of them stops the newcomer. */
export function annotationsAfter({ faults }: Annotations): Annotations {
  const past = faults.length > 0 ? faults.map((fault) => ({ ...fault, fatal: false })) : NONE;
  return { ...blankAnnotations(), faults: past };
}

export function blankAnnotations(): Annotations {
  return {
    shapes: NONE,
    headingErrors: NONE,
    plots: NONE,
    weights: NONE,
    mode: null,
    boards: NONE,
    markers: NONE,
    faults: NONE,
  };
}
