// What becomes of a store at the instant of release. Nothing here changes the world, so that fire control,
// weapon envelopes and explanations all ask the same questions.
import { noseOf, pointing, unit, type WorldVector } from '../../math';
import type { WeaponDef } from '../../pack';
import { describeObstacle } from '../sensors/lobe';
import { contactOn } from '../sensors/sensing';
import { angleText, distanceText } from '../sensors/wording';
import type { Moving, Seeker } from '../world/combat-state';
import type { Entity } from '../world/entity';
import { living, type World } from '../world/world';
import { bombRelease, railRelease, tubeRelease } from './ballistics';
import { type Candidate, candidates, cheapest, designate, DESIGNATION } from './designation';
import { gateObstacle, headSight, lockedTrack, needsSupport } from './seeker';

/** Where a store is sent: along a nose, a bore or a launcher. */
export interface Aim {
  readonly from: WorldVector;
  readonly direction: WorldVector;
  /** A launcher names its own target. With null, one is designated from the shooter's contacts. */
  readonly targetId: number | null;
}

export interface LaunchPlan extends Moving {
  /** Whom designation chose, guided or not. */
  readonly targetId: number | null;
  /** Null for a store that flies unguided. */
  readonly seeker: Seeker | null;
  /** Why a store that could guide would not. */
  readonly failure: string | null;
}

type Guidance = Omit<LaunchPlan, keyof Moving>;

function isGuided({ seeker }: WeaponDef): boolean {
  return seeker !== null && seeker.type !== 'unguided';
}

function releaseOf(world: World, shooter: Entity, weapon: WeaponDef, { from, direction }: Aim): Moving {
  if (shootsInVacuum(world, shooter))
    return tubeRelease({ position: from, velocity: shooter.velocity }, direction);
  return weapon.type === 'bomb' ? bombRelease(shooter) : railRelease(shooter, direction);
}

export function planLaunch(world: World, shooter: Entity, weapon: WeaponDef, aim: Aim): LaunchPlan {
  const release = releaseOf(world, shooter, weapon, aim);
  if (!isGuided(weapon)) return { ...release, targetId: null, seeker: null, failure: null };
  if (aim.targetId !== null) return { ...release, ...gate(world, shooter, weapon, release, aim.targetId) };

  const hostiles = candidates(world, shooter, noseOf(shooter.orientation));
  const chosen = designate(hostiles, DESIGNATION);
  if (chosen) return { ...release, ...gate(world, shooter, weapon, release, chosen.contact.id) };
  return { ...release, targetId: null, seeker: null, failure: whyNoTarget(world, hostiles) };
}

function gate(world: World, shooter: Entity, weapon: WeaponDef, release: Moving, targetId: number): Guidance {
  const fail = (failure: string): Guidance => ({ targetId, seeker: null, failure });
  const def = weapon.seeker!;
  const { head } = def;
  const target = living(world, targetId);
  if (!head) return fail('it has no seeker head');
  if (!target) return fail('its target is already gone');

  const supported = needsSupport(def);
  let seen: Moving = target;
  if (supported) {
    const contact = contactOn(shooter, targetId);
    if (contact?.state !== 'locked')
      return fail(
        `it needs a lock, and ${target.name} is ${contact ? `only ${contact.state}` : 'no contact'}`,
      );
    seen = contact;
  } else {
    const carrier = {
      index: shooter.index,
      position: release.position,
      orientation: pointing(unit(release.velocity)),
    };
    const sight = headSight(world, carrier, head, target);
    const obstacle = gateObstacle(head, sight);
    if (obstacle)
      return fail(`to its seeker, ${target.name} is ${describeObstacle(obstacle, head, head.search, sight)}`);
  }
  const remembered = { position: seen.position, velocity: seen.velocity };
  return {
    targetId,
    seeker: { def, head, targetId, supported, track: lockedTrack(world.tick), remembered, blindedBy: null },
    failure: null,
  };
}

function whyNoTarget(world: World, hostiles: readonly Candidate[]): string {
  const nearest = cheapest(hostiles, ({ angle }) => angle);
  if (!nearest) return 'there is no hostile contact to give it';
  const name = world.byId.get(nearest.contact.id)?.name ?? 'the best contact';
  return nearest.angle > DESIGNATION.halfAngle
    ? `no hostile contact is in the ${angleText(DESIGNATION.halfAngle)} cone: ${name} is ${angleText(nearest.angle)} off the nose`
    : `a target must be within ${DESIGNATION.rangeM / 1000} km, whatever the missile's range: ${name} is at ${distanceText(nearest.rangeM)}`;
}

/** Whether an entity's shots fly without air or gravity. */
export function shootsInVacuum({ stage }: World, { def }: Entity): boolean {
  return stage.mission.space || def.flightModel?.kind === 'spacecraft';
}

/** Where a weapon can be used, against a target of signature 1. */
export interface Envelope {
  /** How far it flies before it arms; 0 for a gun. */
  readonly minRangeM: number;
  /** The weapon's own range, cut down for a guided store to what designation and its head allow. */
  readonly maxRangeM: number;
  /** How far off the nose a guided store can take a target; 0 for the rest. */
  readonly halfAngle: number;
  /** Whether the shooter's contact must be locked at launch, and after it. */
  readonly needsLock: boolean;
}

export function envelopeOf(weapon: WeaponDef): Envelope {
  const { seeker, maxRangeM } = weapon;
  const minRangeM = weapon.type === 'gun' ? 0 : weapon.minRangeM;
  if (!seeker?.head || !isGuided(weapon)) return { minRangeM, maxRangeM, halfAngle: 0, needsLock: false };

  const needsLock = needsSupport(seeker);
  const { omnidirectional, search } = seeker.head;
  const headAngle = needsLock || omnidirectional ? Math.PI : Math.min(search.azHalfRad, search.elHalfRad);
  return {
    minRangeM,
    maxRangeM: Math.min(maxRangeM, DESIGNATION.rangeM, needsLock ? Infinity : search.maxRangeM),
    halfAngle: Math.min(DESIGNATION.halfAngle, headAngle),
    needsLock,
  };
}
