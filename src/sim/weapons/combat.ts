// Each seat's `fire-control` turns the controls into a `gun` round, which arrives at once, or into a `launch`. A
// launched store is a `projectile` entity, moved by `ballistics` and steered by its `seeker`.
import { isSilenced } from '../damage/damage';
import type { Armament, Gunner } from '../world/combat-state';
import { NEUTRAL } from '../world/controller';
import { type Entity, isPresent } from '../world/entity';
import { targetsOf } from '../world/hull';
import { isInAction, isShip } from '../world/ship';
import type { World } from '../world/world';
import { workBattery } from './battery';
import { dispense, driftDecoys } from './decoys';
import { controlFire } from './fire-control';
import { flyProjectile, type Volley } from './projectile';
import { workTurret } from './turret';

/** The weapons' part of a tick, after all craft have moved. */
export function resolveCombat(world: World): void {
  const volley: Volley = { targets: targetsOf(world), inFlight: 0 };
  // Every shot is decided before any lands, so a lower index wins no head-on pass by firing first.
  const shooters: Entity[] = [];
  for (const entity of world.entities) {
    if (!isPresent(entity)) continue;
    if (entity.projectile) volley.inFlight += 1;
    if (entity.armament && (!entity.ship || isInAction(entity.ship))) shooters.push(entity);
  }

  driftDecoys(world);
  for (const self of shooters) fight(world, self, self.armament!, volley);
  if (volley.inFlight === 0) return;
  for (const self of world.entities)
    if (self.projectile && !self.death) flyProjectile(world, self, self.projectile, volley.targets);
}

function fight(world: World, self: Entity, armament: Armament, volley: Volley): void {
  const { pilot, gunners } = armament;
  dispense(world, self, armament);
  for (const gunner of gunners)
    if (gunner.number < pilot.number) serveGun(world, self, armament, gunner, volley);
  if (!isSilenced(self.damage, pilot.number))
    controlFire(world, self, armament, pilot, self.controls, volley);
  for (const gunner of gunners)
    if (gunner.number > pilot.number) serveGun(world, self, armament, gunner, volley);
}

function serveGun(world: World, self: Entity, armament: Armament, gunner: Gunner, volley: Volley): void {
  if (isSilenced(self.damage, gunner.number)) return;
  const press = isShip(self)
    ? workBattery(world, self, gunner)
    : workTurret(world, self, gunner) && 'trigger';
  if (!press) return;
  controlFire(
    world,
    self,
    armament,
    gunner,
    { ...NEUTRAL, [press]: true, weaponsHold: self.controls.weaponsHold },
    volley,
  );
}
