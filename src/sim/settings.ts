/** The game's server settings, and the switches that Sortie adds to them. */
export interface Settings {
  /** `none` is the game with no difficulty set: instant reactions and full radar range. */
  readonly difficulty: 'cadet' | 'pilot' | 'ace' | 'none';
  /** 1..60 checks a second. */
  readonly sensorHz: number;
  /** On is the published rule; off is what the game's engine does. */
  readonly terrainMasking: boolean;
  readonly friendlyFire: boolean;
  readonly crashDamage: boolean;
  readonly atc: boolean;
  /** What to do with a parked player slot that is left to its default script. */
  readonly parkedPlayer: 'take-off' | 'airborne' | 'as-written';
}

export const DEFAULT_SETTINGS: Settings = {
  difficulty: 'pilot',
  sensorHz: 10,
  terrainMasking: true,
  friendlyFire: false,
  crashDamage: true,
  atc: true,
  parkedPlayer: 'take-off',
};
