import { TICKS_PER_SECOND } from '../../math';
import type { DifficultyDef, EntityDef } from '../../pack';
import type { Stage } from './world';

/** The game's server settings, and the switches that Sortie adds to them. */
export interface Settings {
  /** `none` is the game with no difficulty set: instant reactions and full radar range. */
  readonly difficulty: 'cadet' | 'pilot' | 'ace' | 'none';
  /** 1..60 checks a second. */
  readonly sensorHz: number;
  /** It has no effect under the rule `noTerrainMasking`. */
  readonly terrainMasking: boolean;
  readonly friendlyFire: boolean;
  readonly crashDamage: boolean;
  readonly atc: boolean;
  /** False leaves the player slots empty, as the game's headless server does. */
  readonly players: boolean;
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
  players: true,
  parkedPlayer: 'take-off',
};

export function difficultyOf({ catalog, settings }: Stage): DifficultyDef {
  return catalog.difficulty[settings.difficulty];
}

/** From the first sight of a contact until it counts as `reacted`. */
export function reactionTicks(def: EntityDef, stage: Stage): number {
  return Math.round(difficultyOf(stage).reactionTimeS * (0.5 + def.reaction) * TICKS_PER_SECOND);
}

/** The ticks from one of an observer's checks to its next. */
export function checkStride({ settings }: Stage): number {
  return Math.max(1, Math.round(TICKS_PER_SECOND / settings.sensorHz));
}
