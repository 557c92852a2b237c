import { type Bulletin, createBulletin } from '../bulletin';
import type { Outcome } from '../events';
import { type MusicState, MUSIC_STATES } from '../vocabulary';
import { emit, type World } from '../world';
import type { Casualty } from './casualties';

/** How far the mission has come. */
export interface Progress {
  outcome: Outcome | null;
  /** The entity id of each mission object that spawned. */
  readonly objects: Map<string, number>;
  /** The triggers that have fired, by their place in the file. */
  readonly fired: Set<number>;
  /** The names that spawn orders have asked for. */
  readonly givenNames: Set<string>;
  /** The ids of the craft that have left alive. */
  readonly departed: Set<number>;
  readonly casualties: Bulletin<Casualty>;
  music: MusicState;
  /** What `warnOnce` has said. */
  readonly warned: Set<string>;
}

export function createProgress(): Progress {
  return {
    outcome: null,
    objects: new Map(),
    fired: new Set(),
    givenNames: new Set(),
    departed: new Set(),
    casualties: createBulletin(),
    music: 'patrol',
    warned: new Set(),
  };
}

/** The first outcome is final. */
export function endMission(world: World, outcome: Outcome): void {
  if (world.progress.outcome) return;
  world.progress.outcome = outcome;
  emit(world, 'outcome', { outcome });
}

/** As in the game, an unknown state does nothing. */
export function setMusic({ progress }: World, name: string): void {
  progress.music = MUSIC_STATES.find((state) => state === name) ?? progress.music;
}
