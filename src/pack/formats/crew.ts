import * as z from 'zod';
import { radians, vector } from '../../math';
import type { SeatDef, TurretDef } from '../defs';
import type { Document } from '../text/document';
import { didYouMean } from '../text/near-name';
import { filledText, flag, fraction, nonNegative, type Path, positive, triple } from '../text/schema';
import { forEachRepeat } from './ids';

const slots = z.array(z.int()).default([]);
const bodyPoint = triple.default([0, 0, 0]);

export const seatSchema = z.object({
  role: filledText,
  capabilities: z.array(z.enum(['fly', 'fire', 'radar', 'countermeasures', 'command'])).min(1),
  stations: slots,
  turret: z.string().default(''),
  seat_pos: bodyPoint,
  bot: z.string().default(''),
  empty: flag,
  skill: fraction.default(0.5),
  damage_hp: nonNegative.default(0),
  hit_weight: positive.default(1),
});

export const turretSchema = z.object({
  id: filledText,
  mount_pos: bodyPoint,
  mount_orient: z
    .array(z.number())
    .length(4)
    .refine((parts) => parts.some((part) => Math.abs(part) > 1e-6), 'must be a rotation, not all zeros')
    .default([0, 0, 0, 1]),
  az_min_deg: z.number().default(-180),
  az_max_deg: z.number().default(180),
  el_min_deg: z.number().default(-5),
  el_max_deg: z.number().default(85),
  slew_rate_deg_s: positive.default(60),
  stations: slots,
});

export function seatOf({
  seat_pos: [x, y, z],
  damage_hp,
  hit_weight,
  ...seat
}: z.output<typeof seatSchema>): SeatDef {
  return Object.freeze({ ...seat, eye: vector(x, y, z), damageHp: damage_hp, hitWeight: hit_weight });
}

export function turretOf(turret: z.output<typeof turretSchema>): TurretDef {
  const size = Math.sqrt(turret.mount_orient.reduce((sum, part) => sum + part * part, 0));
  const [x, y, z, w] = turret.mount_orient.map((part) => part / size);
  return Object.freeze({
    id: turret.id,
    mountPosition: vector(turret.mount_pos[0], turret.mount_pos[1], turret.mount_pos[2]),
    mountOrientation: { x, y, z, w },
    azMinRad: radians(turret.az_min_deg),
    azMaxRad: radians(turret.az_max_deg),
    elMinRad: radians(turret.el_min_deg),
    elMaxRad: radians(turret.el_max_deg),
    slewRadS: radians(turret.slew_rate_deg_s),
    stations: turret.stations,
  });
}

export function checkTurrets(
  document: Document,
  turrets: readonly TurretDef[],
  slots: ReadonlySet<number>,
): void {
  forEachRepeat(
    turrets.map(({ id }) => id),
    (id, index) => document.error(['turrets', index, 'id'], `Two turrets have the id "${id}".`),
  );
  const claim = slotClaims(document, slots, 'turret');
  turrets.forEach((turret, index) => {
    const at = ['turrets', index];
    if (turret.azMinRad > turret.azMaxRad)
      document.error([...at, 'az_min_deg'], 'az_min_deg exceeds az_max_deg.');
    if (turret.elMinRad > turret.elMaxRad)
      document.error([...at, 'el_min_deg'], 'el_min_deg exceeds el_max_deg.');
    claim(turret.stations, [...at, 'stations']);
  });
}

export function checkCrew(
  document: Document,
  crew: readonly SeatDef[],
  turrets: readonly TurretDef[],
  slots: ReadonlySet<number>,
): void {
  if (crew.length === 0) return;
  if (!crew.some(({ capabilities }) => capabilities.includes('fly'))) {
    document.error(['crew'], 'One seat must have the "fly" capability.');
  }
  const turretsById = new Map(turrets.map((turret) => [turret.id, turret]));
  const duties = new Set<string>();
  const claimSlots = slotClaims(document, slots, 'seat');
  const claimDuty = (duty: string, path: Path): void => {
    if (duties.has(duty)) document.error(path, `Only one seat may have ${duty}.`);
    duties.add(duty);
  };
  crew.forEach((seat, index) => {
    if (document.hopeless) return;
    const at = (key: string): Path => ['crew', index, key];
    for (const capability of new Set(seat.capabilities)) {
      if (capability !== 'fire') claimDuty(`the "${capability}" capability`, at('capabilities'));
    }
    const turret = turretsById.get(seat.turret);
    if (turret) claimDuty(`the turret "${turret.id}"`, at('turret'));
    else if (seat.turret) {
      document.error(
        at('turret'),
        `There is no turret "${seat.turret}".${didYouMean(seat.turret, turretsById.keys())}`,
      );
    }
    const fired = new Set([...seat.stations, ...(turret?.stations ?? [])]);
    claimSlots(fired, at('stations'));
    if (seat.capabilities.includes('fire') !== fired.size > 0) {
      document.error(at('capabilities'), 'A seat has "fire" exactly when it or its turret has stations.');
    }
    if (seat.empty && seat.bot) document.error(at('empty'), 'A seat cannot be empty and have a bot.');
  });
}

/** Hands out hardpoint slots, each of which must exist and can be had once. */
function slotClaims(document: Document, slots: ReadonlySet<number>, owner: string) {
  const taken = new Set<number>();
  return (wanted: Iterable<number>, path: Path): void => {
    for (const slot of wanted) {
      if (!slots.has(slot)) document.error(path, `No hardpoint has slot ${slot}.`);
      else if (taken.has(slot)) document.error(path, `Slot ${slot} already belongs to a ${owner}.`);
      taken.add(slot);
    }
  };
}
