// What a pilot may fairly know of other craft, of shots in flight and of blasts to come.
import { addScaled, distance, distanceSquared, dot, subtract, TICK_S, type WorldVector } from '../../math';
import { frontM } from '../damage/blast';
import { contactOn } from '../sensors/sensing';
import { isBomb } from '../weapons/armament';
import type { Entity } from '../world/entity';
import { gapToHullM } from '../world/hull';
import { areHostile } from '../world/sides';
import { living, type World } from '../world/world';

export interface ComingBlast {
  readonly kind: 'ship' | 'bomb';
  /** The hulk or the bomb; null once a shockwave is spreading. */
  readonly source: Entity | null;
  readonly position: WorldVector;
  readonly radiusM: number;
  readonly seconds: number;
}
const WARNING_S = 6;
/** A blast is told of out to this many of its radii. */
const WARNING_RADII = 1.5;

/** Whether it is the entity itself, or a craft that is not its enemy and so shares what it knows. */
export function sharesKnowledge(world: World, self: Entity, other: Entity): boolean {
  return other === self || (!other.projectile && !areHostile(world.sides, self.faction, other.faction));
}

export function canScan(world: World, self: Entity, other: Entity): boolean {
  return (
    sharesKnowledge(world, self, other) || (contactOn(self, other.id)?.state ?? 'coasting') !== 'coasting'
  );
}

/** What is left on the pilot's stations, 0..1, each counting the same. It is 1 for the unarmed. */
export function ammunitionShare({ armament }: Entity): number {
  let [sum, count] = [0, 0];
  for (const number of armament?.pilot.stations ?? []) {
    const { weapon, rounds } = armament!.stations[number];
    if (weapon?.rounds) [sum, count] = [sum + rounds / weapon.rounds, count + 1];
  }
  return count > 0 ? sum / count : 1;
}

/** The stores in flight that its sensors have in view, or that are guiding on it, nearest first. */
export function shotsNear(world: World, self: Entity, rangeM: number): Entity[] {
  const squared = (shot: Entity): number => distanceSquared(shot.position, self.position);
  return world.entities
    .filter((shot) => shot.projectile && !shot.death && squared(shot) <= rangeM * rangeM)
    .filter((shot) => shot.projectile!.seeker?.targetId === self.id || canScan(world, self, shot))
    .sort((a, b) => squared(a) - squared(b));
}

/** The guided stores of an entity's own side that are homing on another, wherever they are. */
export function shotsHomingOn(world: World, self: Entity, target: Entity): Entity[] {
  return world.entities.filter(
    ({ projectile, death }) =>
      !death &&
      projectile?.shooterFaction === self.faction &&
      projectile.seeker?.targetId === target.id &&
      projectile.seeker.track.state !== 'lost',
  );
}

/** A guided bomb bursts where its present course meets its target. */
function bombBlast(world: World, shot: Entity): ComingBlast | null {
  const { weapon, seeker } = shot.projectile!;
  const target = seeker && isBomb(weapon) ? living(world, seeker.targetId) : null;
  if (!target) return null;
  const line = subtract(target.position, shot.position);
  const closingMps = dot(subtract(shot.velocity, target.velocity), line) / Math.sqrt(dot(line, line));
  if (!(closingMps > 0)) return null;
  const seconds = gapToHullM(target, target.position, shot.position) / closingMps;
  const position = addScaled(shot.position, shot.velocity, seconds);
  return { kind: 'bomb', source: shot, position, radiusM: weapon.blastRadiusM, seconds };
}

function hulkBlast(world: World, hulk: Entity): ComingBlast | null {
  const { doom, def } = hulk.ship!;
  if (!doom) return null;
  const seconds = (doom.tick - world.tick) * TICK_S;
  return { kind: 'ship', source: hulk, position: hulk.position, radiusM: def.shockwave!.radiusM, seconds };
}

/** The blasts that threaten an entity where it is, soonest first. */
export function comingBlasts(world: World, self: Entity): ComingBlast[] {
  const blasts: ComingBlast[] = [];
  for (const other of world.entities) {
    if (other.death || other === self) continue;
    const blast = other.projectile ? bombBlast(world, other) : other.ship && hulkBlast(world, other);
    if (blast && (blast.kind === 'ship' || blast.seconds <= WARNING_S)) blasts.push(blast);
  }
  for (const wave of world.shockwaves) {
    const { position, def, passed } = wave;
    const seconds = Math.max(0, distance(position, self.position) - frontM(world, wave)) / def.speedMps;
    if (!passed.has(self.id))
      blasts.push({ kind: 'ship', source: null, position, radiusM: def.radiusM, seconds });
  }
  return blasts
    .filter(({ position, radiusM }) => distance(position, self.position) <= WARNING_RADII * radiusM)
    .sort((a, b) => a.seconds - b.seconds);
}
