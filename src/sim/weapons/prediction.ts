// Tries a shot out: the simulation's own launch, seeker and fuze, run on stand-ins in a world of their own.
import { addScaled, distance, TICK_S } from '../../math';
import { blastDamage } from '../damage/blast';
import { sense } from '../sensors/sensing';
import { inView } from '../sensors/track';
import type { Station } from '../world/combat-state';
import { copyData } from '../world/copy';
import type { Entity } from '../world/entity';
import { gapToHullM, nearestOnSegment, targetsOf } from '../world/hull';
import type { World } from '../world/world';
import { aimOf, axesOf } from './fire-control';
import { flyProjectile, launch } from './projectile';

/** How things stand as a store passes its target. */
interface Pass {
  readonly missM: number;
  readonly armed: boolean;
  /** The range from which its seeker no longer saw the target; null if it still did, or has none. */
  readonly blindFromM: number | null;
}

export interface ShotPrediction extends Pass {
  /** What sets it off. */
  readonly end: 'fuze' | 'ground' | 'spent';
  readonly flightS: number;
  /** What the target takes. */
  readonly damage: number;
}

function standIn(entity: Entity): Entity {
  const { damage, sensing, ship } = entity;
  return {
    ...entity,
    ...copyData({ damage, sensing, ship }),
    controller: null,
    motion: null,
    armament: null,
  };
}

/** What a store released on this tick would do if shooter and target held their velocities and nobody else was there. */
export function predictShot(
  real: World,
  realShooter: Entity,
  station: Station,
  realTarget: Entity,
): ShotPrediction {
  const [shooter, target] = [standIn(realShooter), { ...standIn(realTarget), sensing: null }];
  const cast = [shooter, target];
  // Holds the index of each entity that is left out.
  const absent = { ...target, id: -1, ruined: true };
  const world: World = {
    ...real,
    entities: cast,
    // The store takes the index that it would really have, and so the same dice and the same seeker ticks.
    byIndex: real.byIndex.map((held) => held && (cast.find(({ id }) => id === held.id) ?? absent)),
    deadIndices: [...real.deadIndices],
    byId: new Map(cast.map((entity) => [entity.id, entity])),
    events: [],
    newcomers: [],
    decoys: [],
  };
  const targets = targetsOf(world);
  function glide(): void {
    for (const entity of cast) {
      entity.startPosition = entity.position;
      entity.position = addScaled(entity.position, entity.velocity, TICK_S);
    }
  }

  glide();
  const inFlight = real.entities.filter(({ projectile }) => projectile).length;
  const aim = aimOf(shooter, station, shooter.controls.launcher);
  launch(world, shooter, station.weapon!, aim, axesOf(shooter, station), { targets, inFlight });
  const [store] = world.newcomers;
  const projectile = store.projectile!;
  const { seeker, weapon } = projectile;

  let closest: Pass = { missM: Infinity, armed: false, blindFromM: null };
  let blindFromM: number | null = null;
  for (;;) {
    const from = store.position;
    flyProjectile(world, store, projectile, targets);
    const missM = distance(
      nearestOnSegment(from, store.position, target.startPosition),
      target.startPosition,
    );
    blindFromM =
      !seeker || inView(seeker.track.state) ? null : (blindFromM ?? distance(from, target.position));
    if (missM < closest.missM) closest = { missM, armed: projectile.armed, blindFromM };
    if (store.death) break;
    world.tick += 1;
    if (seeker?.supported) sense(world);
    glide();
  }

  const burstM = target.ship
    ? gapToHullM(target, target.startPosition, store.position)
    : distance(store.position, target.startPosition);
  return {
    ...closest,
    end: projectile.end!,
    flightS: projectile.ageTicks * TICK_S,
    damage: blastDamage({ damage: weapon.damage, radiusM: weapon.blastRadiusM }, burstM),
  };
}
