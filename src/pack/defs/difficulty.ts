export interface DifficultyDef {
  readonly reactionTimeS: number;
  /** The share of its range that any radar has, in search and in track. */
  readonly radarFraction: number;
  readonly aimErrorRad: number;
}

/** `none` is the game with no difficulty set. A pack cannot override it. */
export type DifficultyTable = Readonly<Record<'cadet' | 'pilot' | 'ace' | 'none', DifficultyDef>>;
