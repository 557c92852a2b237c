import { ALERT_LEVELS, type AlertLevel, type SideDef } from '../../pack';
import { type Relation, RELATIONS } from './vocabulary';
import type { World } from './world';

export const NEUTRAL_FACTION = 0;

export interface Side {
  readonly id: string;
  alert: AlertLevel;
  /** Objectives scored. */
  score: number;
  /** By faction. */
  readonly relations: Relation[];
}

/** By faction: the neutral one, then the mission's in file order. */
export type Sides = readonly Side[];

export function createSides(defs: readonly SideDef[]): Sides {
  const all: SideDef[] = [{ id: 'neutral', allies: [], alert: 'peacetime' }, ...defs];
  function relate(a: number, b: number): Relation {
    if (a === NEUTRAL_FACTION || b === NEUTRAL_FACTION) return 'neutral';
    const allied = a === b || all[a].allies.includes(all[b].id) || all[b].allies.includes(all[a].id);
    return allied ? 'friendly' : 'hostile';
  }
  return all.map(({ id, alert }, a) => ({ id, alert, score: 0, relations: all.map((_, b) => relate(a, b)) }));
}

/** Stands where an object's id would, in a run's controllers and parameters, for the craft of a whole side. */
export function sideKey(id: string): string {
  return `side:${id}`;
}

/** An unknown side is neutral. */
export function factionOf(sides: Sides, id: string): number {
  return Math.max(
    NEUTRAL_FACTION,
    sides.findLastIndex((side) => side.id === id),
  );
}

/** A faction that the mission does not list, which the console can make, is hostile to all but the neutral. */
export function relationOf(sides: Sides, a: number, b: number): Relation {
  if (a < sides.length && b < sides.length) return sides[a].relations[b];
  if (a === NEUTRAL_FACTION || b === NEUTRAL_FACTION) return 'neutral';
  return a === b ? 'friendly' : 'hostile';
}

export function areHostile(sides: Sides, a: number, b: number): boolean {
  return relationOf(sides, a, b) === 'hostile';
}

/** Whether a weapon of one side may be aimed at the other. */
export function isTargetable({ stage, sides }: World, shooter: number, target: number): boolean {
  if (!stage.rules.alliesAreTargets) return areHostile(sides, shooter, target);
  return shooter !== NEUTRAL_FACTION && target !== NEUTRAL_FACTION && shooter !== target;
}

/** Holds both ways. As in the game, an unknown name does nothing. */
export function setRelationship(sides: Sides, firstId: string, secondId: string, name: string): void {
  const [a, b] = [factionOf(sides, firstId), factionOf(sides, secondId)];
  const relation = RELATIONS.find((known) => known === name);
  if (!relation || a === b || a === NEUTRAL_FACTION || b === NEUTRAL_FACTION) return;
  sides[a].relations[b] = sides[b].relations[a] = relation;
}

export function setAlertLevel(sides: Sides, id: string, name: string): void {
  const faction = factionOf(sides, id);
  const level = ALERT_LEVELS.find((known) => known === name);
  if (level && faction !== NEUTRAL_FACTION) sides[faction].alert = level;
}

export function alertLevelOf(sides: Sides, id: string): AlertLevel {
  return sides[factionOf(sides, id)].alert;
}

/** Unlike the other calls, this one takes the faction's number. */
export function scoreObjective(sides: Sides, faction: number, count: number): void {
  if (faction >= 0 && faction < sides.length) sides[faction].score += count;
}
