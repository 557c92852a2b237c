import {
  addScaled,
  distance,
  distanceSquared,
  length,
  pointing,
  type Quaternion,
  scale,
  unit,
  type WorldVector,
  ZERO,
} from '../../math';
import { projectileDef, type WeaponDef } from '../../pack';
import { explode } from '../damage/blast';
import { kill } from '../damage/damage';
import type { Projectile } from '../world/combat-state';
import type { Entity } from '../world/entity';
import type { DeathCause } from '../world/events';
import { alongRayToHullM, HIT_RADIUS_M, nearestOnSegment } from '../world/hull';
import type { Neighbours } from '../world/neighbours';
import { addEntity } from '../world/spawn';
import { windAt } from '../world/weather';
import { emit, gameTick, living, type World } from '../world/world';
import { refuse, reportWaste } from './armament';
import { isSpent, startTrajectory, stepTrajectory } from './ballistics';
import { scatter, strayOf } from './gun';
import { type Aim, planLaunch, shootsInVacuum } from './launch';
import { steeringCommand, updateSeeker } from './seeker';

/** What the shots of one tick share. */
export interface Volley {
  readonly targets: Neighbours;
  /** Projectiles in flight, which salts a rocket's scatter. */
  inFlight: number;
}

/** `axes` are those of the airframe or the turret that it leaves. */
export function launch(
  world: World,
  shooter: Entity,
  weapon: WeaponDef,
  aim: Aim,
  axes: Quaternion,
  volley: Volley,
): void {
  const { position, seeker, failure, ...plan } = planLaunch(world, shooter, weapon, aim);
  let { velocity } = plan;
  if (weapon.type === 'rocket' && weapon.cepM > 0) {
    const key =
      Math.imul(shooter.index, 0x9e3779b1) +
      Math.imul(gameTick(world), 0x85ebca77) +
      Math.imul(volley.inFlight, 0xc2b2ae35) +
      0x27d4eb2f;
    const direction = scatter(
      unit(velocity),
      axes,
      weapon.cepM / weapon.maxRangeM,
      ...strayOf(key + world.stage.salt),
    );
    velocity = scale(direction, length(velocity));
  }

  const entity = addEntity(world, {
    def: projectileDef(weapon),
    faction: 0,
    position,
    velocity,
    orientation: pointing(unit(velocity)),
  });
  if (!entity) return;
  entity.projectile = Object.assign(startTrajectory(weapon, { position, velocity }), {
    shooterId: shooter.id,
    shooterFaction: shooter.faction,
    vacuum: shootsInVacuum(world, shooter),
    seeker,
    end: null,
  });
  volley.inFlight += 1;
  emit(world, 'launch', {
    entity: shooter.id,
    projectile: entity.id,
    weapon: weapon.id,
    target: seeker?.targetId ?? null,
  });
  if (seeker) living(world, seeker.targetId)?.sensing?.threats.push(entity.id);
  if (failure)
    reportWaste(world, shooter, { mistake: 'unguided', reason: `${weapon.name} left unguided: ${failure}` });
}

/** One tick of flight, which may end in a blast. */
export function flyProjectile(world: World, self: Entity, projectile: Projectile, targets: Neighbours): void {
  const { weapon, seeker, shooterId } = projectile;
  if (seeker) updateSeeker(world, self, weapon, seeker, shooterId);
  const steering =
    seeker && seeker.track.state !== 'lost' ? steeringCommand(weapon, self, seeker.remembered) : ZERO;

  // The entity's pose is the true one: an admin may have moved it.
  const from = (projectile.position = self.position);
  stepTrajectory(projectile, steering, projectile.vacuum ? null : windAt(world, from), world.stage.rules);
  self.position = projectile.position;
  self.velocity = projectile.velocity;
  self.orientation = pointing(unit(self.velocity));

  const fuzed = projectile.armed ? fuze(self, shooterId, from, targets) : null;
  const aloft = world.stage.terrain.heightAbove(self.position) > 0;
  projectile.end = fuzed ? 'fuze' : !aloft ? 'ground' : isSpent(projectile) ? 'spent' : null;
  if (!projectile.end) return;
  if (fuzed?.on.projectile?.shooterId === shooterId) reportFratricide(world, projectile);
  self.position = fuzed?.at ?? self.position;
  kill(world, self, 'spent', null);
  explode(
    world,
    { position: self.position, radiusM: weapon.blastRadiusM, damage: weapon.damage, nuclear: weapon.nuclear },
    { cause: weapon.type as DeathCause, by: shooterId, faction: projectile.shooterFaction },
    targets,
  );
}

/** What this tick's path passes nearest, and where, if that is near enough. Friends and other stores count. */
function fuze(
  self: Entity,
  shooterId: number,
  from: WorldVector,
  targets: Neighbours,
): { on: Entity; at: WorldVector } | null {
  let found = null;
  let bestSquared = HIT_RADIUS_M * HIT_RADIUS_M;
  for (const other of targets(from, distance(from, self.position) + HIT_RADIUS_M)) {
    if (other === self || other.id === shooterId || other.death) continue;
    if (other.projectile && self.projectile!.vacuum) continue;
    if (other.ship) {
      const ray = unit(self.velocity);
      const alongM = alongRayToHullM(from, ray, other, other.startPosition, HIT_RADIUS_M);
      if (alongM <= distance(from, self.position)) return { on: other, at: addScaled(from, ray, alongM) };
      continue;
    }
    const at = nearestOnSegment(from, self.position, other.startPosition);
    const squared = distanceSquared(at, other.startPosition);
    if (squared > bestSquared) continue;
    found = { on: other, at };
    bestSquared = squared;
  }
  return found;
}

/** Stores that leave in quick succession fly side by side, so one that arms early bursts on the next. */
function reportFratricide(world: World, { weapon, shooterId }: Projectile): void {
  const shooter = living(world, shooterId);
  const reason = `${weapon.name} burst on another of its own stores: space the shots out, or give it a longer min_range_nm`;
  if (shooter?.armament) refuse(world, shooter, shooter.armament, { mistake: 'fratricide', reason });
}
