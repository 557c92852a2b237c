import { distance, subtract, type WorldVector } from '../../math';
import type { DeathCause } from '../events';
import type { Neighbours } from '../sensors/neighbours';
import { failAvionics } from '../sensors/sensing';
import { gapToHullM, hullsAmong } from '../space/hull';
import { emit, type World } from '../world';
import { hurt } from './damage';

export interface Blast {
  readonly position: WorldVector;
  readonly radiusM: number;
  /** Hit points at the centre. */
  readonly damage: number;
  readonly nuclear: boolean;
}

/** Who answers for a blast. */
export interface Blame {
  readonly cause: DeathCause;
  readonly by: number | null;
  readonly faction?: number;
}

/** A nuclear pulse fails avionics out to this many blast radii. */
const PULSE_RADII = 4;

/** Damage falls in a straight line from the centre to the edge. Nothing shields, and a direct hit earns no more. */
export function blastDamage(
  { damage, radiusM }: Pick<Blast, 'damage' | 'radiusM'>,
  distanceM: number,
): number {
  return distanceM < radiusM ? damage * (1 - distanceM / radiusM) : 0;
}

/** A warhead's blast, which finds its victims where they stood at the start of the tick. */
export function explode(world: World, blast: Blast, blame: Blame, targets: Neighbours): void {
  burst(world, blast, blame, targets, 'startPosition');
}

/** A blast from nowhere, between ticks, which credits nobody. */
export function detonate(world: World, blast: Blast): void {
  burst(world, blast, { cause: 'blast', by: null }, hullsAmong(world.entities, 'position'), 'position');
}

function burst(
  world: World,
  blast: Blast,
  blame: Blame,
  near: Neighbours,
  at: 'position' | 'startPosition',
): void {
  const { position, radiusM, nuclear } = blast;
  emit(world, 'blast', { entity: blame.by, position, radiusM });
  const reachM = nuclear ? PULSE_RADII * radiusM : radiusM;
  for (const victim of near(position, reachM)) {
    const distanceM = victim.ship ? gapToHullM(victim, victim[at], position) : distance(victim[at], position);
    if (distanceM > reachM) continue;
    hurt(world, victim, {
      ...blame,
      points: blastDamage(blast, distanceM),
      direction: subtract(victim[at], position),
      at: position,
    });
    if (nuclear && !victim.death) failAvionics(world, victim);
  }
}
