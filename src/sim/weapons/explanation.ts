// Answers "what would this shot do?" by asking fire control's own questions. Nothing here changes the world.
import { angleBetween, distance, noseOf, subtract } from '../../math';
import type { WeaponDef } from '../../pack';
import { isSilenced, spares } from '../damage/damage';
import { angleText, chanceText, distanceText, durationText, sentence } from '../sensors/wording';
import type { Armament, Seat, Station } from '../world/combat-state';
import type { Entity } from '../world/entity';
import type { World } from '../world/world';
import type { Waste } from './armament';
import {
  aimOf,
  axesOf,
  EMPTY_GUN,
  muzzleOf,
  standingRefusal,
  stationRefusal,
  timerRefusal,
} from './fire-control';
import { alongRayM, GUN_SPREAD, scatter } from './gun';
import { planLaunch } from './launch';
import { predictShot, type ShotPrediction } from './prediction';

export interface ShotVerdict {
  readonly station: number;
  /** The weapon's name, or empty. */
  readonly weapon: string;
  readonly rounds: number;
  /** `unguided` is a store that could guide and would not; `other-target` one that would go for someone else. */
  readonly outcome: 'refused' | 'unguided' | 'other-target' | 'miss' | 'hit';
  /** What the target would take from a store, or from each round that hits. */
  readonly damage: number;
  readonly text: string;
}

type Finding = Pick<ShotVerdict, 'outcome' | 'damage'> & { readonly clause: string };

/** A round's spread is sampled on a grid of this many steps each way. */
const SPREAD_STEPS = 32;

/** For each station, what a shot fired now would do if both fly on as they are. */
export function explainShots(world: World, self: Entity, target: Entity): ShotVerdict[] {
  const { armament } = self;
  if (!armament || self === target) return [];
  return armament.stations.map((station, number) => {
    const { clause, ...finding } = examine(world, self, armament, number, target);
    return {
      station: number,
      weapon: station.weapon?.name ?? '',
      rounds: station.rounds,
      ...finding,
      text: sentence(clause),
    };
  });
}

function examine(world: World, self: Entity, armament: Armament, number: number, target: Entity): Finding {
  const station = armament.stations[number];
  const seat = [armament.pilot, ...armament.gunners].find(({ stations }) => stations.includes(number));
  const refusal =
    !seat || isSilenced(self.damage, seat.number)
      ? `nobody is at the seat that fires station ${number}`
      : (standingRefusal(world, self.controls) ?? seatRefusal(world, armament, seat, number))?.reason;
  if (refusal) return { outcome: 'refused', damage: 0, clause: refusal };

  const weapon = station.weapon!;
  const finding = (weapon.type === 'gun' ? examineGun : examineStore)(world, self, station, weapon, target);
  if (finding.damage === 0 || !spares(world, target, { by: self.id, faction: self.faction })) return finding;
  return { ...finding, damage: 0, clause: `${finding.clause}; but friendly fire is off, so it does no harm` };
}

function seatRefusal(world: World, armament: Armament, seat: Seat, number: number): Waste | null {
  const { weapon, rounds } = armament.stations[number];
  if (weapon?.type === 'gun') return rounds === 0 ? EMPTY_GUN : null;
  return stationRefusal(armament, seat, number) ?? timerRefusal(world, seat);
}

function examineGun(
  _world: World,
  self: Entity,
  station: Station,
  weapon: WeaponDef,
  target: Entity,
): Finding {
  const barrel = axesOf(self, station);
  let hits = 0;
  for (let up = 0; up < SPREAD_STEPS; up++)
    for (let right = 0; right < SPREAD_STEPS; right++) {
      const ray = scatter(
        noseOf(barrel),
        barrel,
        GUN_SPREAD,
        (2 * up + 1) / SPREAD_STEPS - 1,
        (2 * right + 1) / SPREAD_STEPS - 1,
      );
      if (alongRayM(muzzleOf(self, station), ray, target, target.position) <= weapon.maxRangeM) hits += 1;
    }

  const rangeM = distance(self.position, target.position);
  const off = `${target.name} is ${angleText(angleBetween(noseOf(barrel), subtract(target.position, self.position)))} off the bore at ${distanceText(rangeM)}`;
  if (hits > 0) {
    const share = chanceText(hits / (SPREAD_STEPS * SPREAD_STEPS));
    return {
      outcome: 'hit',
      damage: weapon.damage,
      clause: `${share} of rounds would hit, for ${weapon.damage} points each: ${off}`,
    };
  }
  const short = rangeM > weapon.maxRangeM ? `, beyond the gun's ${distanceText(weapon.maxRangeM)}` : '';
  return { outcome: 'miss', damage: 0, clause: `every round would miss: ${off}${short}` };
}

function examineStore(
  world: World,
  self: Entity,
  station: Station,
  weapon: WeaponDef,
  target: Entity,
): Finding {
  const plan = planLaunch(world, self, weapon, aimOf(self, station, self.controls.launcher));
  if (plan.seeker && plan.targetId !== target.id) {
    const chosen = world.byId.get(plan.seeker.targetId)!.name;
    return {
      outcome: 'other-target',
      damage: 0,
      clause: `it would guide on ${chosen}, whom designation prefers`,
    };
  }
  const flight = predictShot(world, self, station, target);
  const { damage } = flight;
  if (plan.failure)
    return { outcome: 'unguided', damage, clause: `it would leave unguided: ${plan.failure}` };
  const lead = `if both hold their course, it would ${plan.seeker ? 'guide, then ' : ''}`;
  return { outcome: damage > 0 ? 'hit' : 'miss', damage, clause: lead + describeFlight(flight, weapon) };
}

function describeFlight(
  { end, flightS, missM, armed, blindFromM, damage }: ShotPrediction,
  weapon: WeaponDef,
): string {
  const after = `after ${durationText(Math.round(10 * flightS) / 10)}`;
  if (damage > 0)
    return `burst ${after}, passing ${distanceText(missM)} away, for ${damage.toFixed(0)} points`;
  if (!armed)
    return `pass ${distanceText(missM)} away still unarmed, since it arms after ${distanceText(weapon.minRangeM)}`;
  const ending = { fuze: 'burst too far off to harm it', ground: 'hit the ground', spent: 'destroy itself' }[
    end
  ];
  const blind = blindFromM === null ? '' : `lose sight of it ${distanceText(blindFromM)} out, `;
  return `${blind}come no nearer than ${distanceText(missM)}, and ${ending} ${after}`;
}
