import * as z from 'zod';
import { distance, dot, length, unit, vector } from '../../math';
import { SHIP_ROLES, type ShipDef, type SubsystemDef, type SubsystemName } from '../defs';
import type { Document } from '../text/document';
import { filledText, nonNegative, positive } from '../text/schema';
import { forEachRepeat } from './ids';

const MAX_LENGTH_M = 10_000;
/** Ports are tried pair by pair, and passages leg by leg, whenever two hulls touch. */
const MOST = 16;

const point = z
  .array(z.number().min(-MAX_LENGTH_M).max(MAX_LENGTH_M))
  .length(3)
  .transform(([x, y, z]) => vector<'body'>(x, y, z));
const direction = point.refine((way) => length(way) > 1e-6, 'must be a direction, not all zeros');

const port = z.object({ id: filledText, pos: point, normal: direction, across: direction });
const bay = z.object({
  id: filledText,
  path: z.array(point).min(2).max(MOST),
  radius_m: positive,
  door_s: positive.default(3),
});

export const shipSchema = z.object({
  role: z.enum(SHIP_ROLES),
  length_m: positive.max(MAX_LENGTH_M),
  shields: z.object({ points: positive, recharge_s: positive }).optional(),
  supplies: z.object({ repair_points_per_s: positive, rearm_s: positive }).optional(),
  shockwave: z
    .object({ delay_s: nonNegative.max(60), radius_m: positive, damage: positive, speed_mps: positive })
    .optional(),
  impact_damage: positive.optional(),
  lethality_bias: nonNegative.max(1).default(0),
  sites: z.record(z.string(), point).default({}),
  ports: z.array(port).max(MOST).default([]),
  bays: z.array(bay).max(MOST).default([]),
  nozzles: z
    .array(z.object({ pos: point, radius_m: positive }))
    .max(MOST)
    .default([]),
});

export function shipOf(keys: z.output<typeof shipSchema>): ShipDef {
  const { shields, supplies, shockwave } = keys;
  return Object.freeze({
    role: keys.role,
    lengthM: keys.length_m,
    shields: shields ? { points: shields.points, rechargeS: shields.recharge_s } : null,
    supplies: supplies ? { repairPointsPerS: supplies.repair_points_per_s, rearmS: supplies.rearm_s } : null,
    shockwave: shockwave
      ? Object.freeze({
          delayS: shockwave.delay_s,
          radiusM: shockwave.radius_m,
          damage: shockwave.damage,
          speedMps: shockwave.speed_mps,
        })
      : null,
    impactDamage: keys.impact_damage ?? null,
    lethalityBias: keys.lethality_bias,
    sites: keys.sites,
    ports: keys.ports.map(({ id, pos, normal, across }) =>
      Object.freeze({ id, position: pos, normal: unit(normal), across: unit(across) }),
    ),
    bays: keys.bays.map(({ id, path, radius_m, door_s }) =>
      Object.freeze({ id, path, radiusM: radius_m, doorS: door_s }),
    ),
    nozzles: keys.nozzles.map(({ pos, radius_m }) => ({ position: pos, radiusM: radius_m })),
  });
}

export function checkShip(document: Document, ship: ShipDef, subsystems: readonly SubsystemDef[]): void {
  for (const key of ['ports', 'bays'] as const)
    forEachRepeat(
      ship[key].map(({ id }) => id),
      (id, index) => document.error(['ship', key, index, 'id'], `Two ${key} have the id "${id}".`),
    );
  ship.ports.forEach(({ normal, across }, index) => {
    if (Math.abs(dot(normal, across)) > 1e-3)
      document.error(['ship', 'ports', index, 'across'], '"across" must be at right angles to "normal".');
  });
  ship.bays.forEach(({ path }, index) => {
    if (path.some((point, at) => at > 0 && distance(point, path[at - 1]) < 1))
      document.error(['ship', 'bays', index, 'path'], 'Each point must be 1 m or more from the one before.');
  });
  for (const name of Object.keys(ship.sites) as SubsystemName[])
    if (!subsystems.some((subsystem) => subsystem.name === name))
      document.error(['ship', 'sites', name], `[damage.subsystems] gives no hit points to "${name}".`);
}
