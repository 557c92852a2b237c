export interface DifficultyDef {
  readonly reactionTimeS: number;
  /** Scales both lobes of every observer's radar. */
  readonly radarFraction: number;
  readonly aimErrorRad: number;
}

/** `none` is the game with no difficulty set. A pack cannot override it. */
export type DifficultyTable = Readonly<Record<'cadet' | 'pilot' | 'ace' | 'none', DifficultyDef>>;
