import { type Entity, isCombatant } from './entity';
import type { DeathCause, MatchResult, Outcome } from './events';
import { createFeed, type EventFeed, expire, type Notice, noticesFrom } from './feed';
import { MUSIC_STATES, type MusicState } from './vocabulary';
import { emit, type World } from './world';

/** How far the mission has come. */
export interface Progress {
  outcome: Outcome | null;
  /** Null unless the mission ended with a referee's result. */
  match: MatchResult | null;
  /** The entity id of each mission object that spawned. */
  readonly objects: Map<string, number>;
  /** The triggers that have fired, by their place in the file. */
  readonly fired: Set<number>;
  /** Those whose commands wait for the start of the next tick. */
  readonly waiting: number[];
  /** The names that spawn orders have asked for. */
  readonly givenNames: Set<string>;
  /** The ids of the craft that have left alive. */
  readonly departed: Set<number>;
  /** How often the world was too full for a spawn. */
  refusedSpawns: number;
  readonly casualties: EventFeed<Casualty>;
  music: MusicState;
  /** What `warnOnce` has said. */
  readonly warned: Set<string>;
}

export function createProgress(): Progress {
  return {
    outcome: null,
    match: null,
    objects: new Map(),
    fired: new Set(),
    waiting: [],
    givenNames: new Set(),
    departed: new Set(),
    refusedSpawns: 0,
    casualties: createFeed(),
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

/** Ends the mission with a result. Its outcome is a success, whoever won: the game was played to its end. */
export function endMatch(world: World, match: MatchResult): void {
  if (world.progress.outcome) return;
  Object.assign(world.progress, { outcome: 'success', match });
  emit(world, 'outcome', { outcome: 'success', match });
}

/** Such as "red wins 2 to 1", "a draw, 1 to 1" or "gold wins with 3 (blue 2, red 0)". */
export function describeMatch({ winner, scores }: MatchResult): string {
  const ranked = scores
    .map(({ side, score }) => ({ side, score: Number(score.toFixed(2)) }))
    .sort((a, b) => Number(b.side === winner) - Number(a.side === winner) || b.score - a.score);
  if (ranked.length <= 2)
    return `${winner === null ? 'a draw,' : `${winner} wins`} ${ranked.map(({ score }) => score).join(' to ')}`;
  const listed = ranked.map(({ side, score }) => `${side} ${score}`);
  return winner === null
    ? `a draw (${listed.join(', ')})`
    : `${winner} wins with ${ranked[0].score} (${listed.slice(1).join(', ')})`;
}

/** As in the game, an unknown state does nothing. */
export function setMusic({ progress }: World, name: string): void {
  progress.music = MUSIC_STATES.find((state) => state === name) ?? progress.music;
}

// Who has died lately, and by whose hand, for referees.

type Identity = Pick<Entity, 'id' | 'name' | 'faction'>;

export interface Casualty extends Notice, Identity, Pick<Entity, 'index' | 'position'> {
  readonly cause: DeathCause;
  readonly killer: Identity | null;
}

export function noteCasualty(world: World, victim: Entity, cause: DeathCause, by: number | null): void {
  if (!isCombatant(victim)) return;
  const { casualties } = world.progress;
  const { id, index, name, faction, position } = victim;
  // A missile may outlive its shooter.
  const found =
    by === null ? null : (world.byId.get(by) ?? casualties.notices.find((dead) => dead.id === by));
  const killer = found ? { id: found.id, name: found.name, faction: found.faction } : null;
  expire(casualties, world.tick);
  casualties.notices.push(
    Object.freeze({ tick: world.tick, id, index, name, faction, position, cause, killer }),
  );
}

/** Those that this entity has not yet been told of, up to a number. */
export function newCasualties(world: World, self: Entity, most: number): Casualty[] {
  const news: Casualty[] = [];
  for (const [casualty, next] of noticesFrom(
    world.progress.casualties,
    self.inbox.nextCasualty,
    world.tick,
  )) {
    self.inbox.nextCasualty = next;
    if (news.push(casualty) >= most) break;
  }
  return news;
}
