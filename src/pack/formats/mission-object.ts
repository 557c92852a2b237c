import * as z from 'zod';
import { fromGeodetic, fromMap, type LatLon, radians, vector, type WorldVector } from '../../math';
import type { MissionObjectDef, SeatOverride } from '../defs';
import type { Document } from '../text/document';
import { flag, fraction, nonNegative, type Path, triple } from '../text/schema';
import { checkKnown, label } from './ids';

const skill = z
  .union(
    [fraction.transform((value) => [value, value]), z.array(fraction).length(2)],
    'must be a number or [min, max], within 0 to 1',
  )
  .refine(([min, max]) => min <= max, 'must have its minimum first')
  .transform(([min, max]) => ({ min, max }))
  .optional();

const seat = z
  .object({
    seat: z.int().min(0).optional(),
    role: label.optional(),
    skill,
    bot: z.string().optional(),
    empty: z.boolean().optional(),
  })
  .refine(
    (keys) => (keys.seat === undefined) !== (keys.role === undefined),
    'needs exactly one of seat and role',
  );

/** The weapon id that an entry of a loadout names; null for one that empties its station. */
export function storeOf(entry: string): string | null {
  return ['', '~', '-'].includes(entry) ? null : entry.toLowerCase();
}

/** An unquoted `~` is null, and in a block list an unquoted `-` is a list that holds null. */
const store = z.preprocess(
  (value) =>
    value === null || (Array.isArray(value) && value.length === 1 && value[0] === null) ? '' : value,
  z.string().transform(storeOf),
);

export const objectSchema = z.object({
  type: label,
  id: label,
  side: label,
  pos: triple,
  heading: z.number(),
  alt: z.number().optional(),
  lat: z.number().min(-90).max(90).optional(),
  lon: z.number().min(-180).max(180).optional(),
  speed: nonNegative.default(120),
  start: z.enum(['air', 'ground']).default('air'),
  player: flag,
  ai: z.string().trim().optional(),
  route: z.array(triple).optional(),
  loadout: z.array(store).default([]),
  crew: z.object({ skill, seats: z.array(seat).default([]) }).optional(),
  docked: label.optional(),
  bay: label.optional(),
  hull: fraction.positive().default(1),
  ammo: fraction.default(1),
  fuel: fraction.default(1),
});

type ObjectKeys = z.output<typeof objectSchema>;

export function objectOf(
  document: Document,
  at: Path,
  keys: ObjectKeys,
  {
    anchor,
    sides,
    objects,
  }: { anchor: LatLon | null; sides: ReadonlySet<string>; objects: ReadonlySet<string> },
): MissionObjectDef {
  checkKnown(document, [...at, 'side'], 'side', keys.side, sides);
  if ((keys.lat === undefined) !== (keys.lon === undefined)) {
    document.error([...at, keys.lat === undefined ? 'lon' : 'lat'], 'Give both lat and lon, or neither.');
  }
  for (const key of ['ai', 'route', 'crew'] as const) {
    if (keys.player && keys[key]) document.warn([...at, key], `"${key}" is ignored on a player slot.`);
  }
  const { ai, route, crew }: Partial<ObjectKeys> = keys.player ? {} : keys;
  if (ai && route?.length) document.warn([...at, 'ai'], '"ai" is ignored, because the object has a route.');

  document.refer('entity', keys.type, [...at, 'type'], 'The object does not spawn.');
  document.refer(
    'script',
    /^lua\s+(\S+)/.exec(ai ?? '')?.[1] ?? '',
    [...at, 'ai'],
    'The object has no controller.',
  );
  keys.loadout.forEach((id, index) =>
    document.refer('weapon', id ?? '', [...at, 'loadout', index], 'The station is empty.'),
  );

  return Object.freeze({
    source: document.place([...at, 'id']),
    id: keys.id,
    type: keys.type.toLowerCase(),
    side: keys.side,
    position: positionOf(keys, anchor),
    headingRad: radians(keys.heading),
    speedMps: keys.start === 'ground' ? 0 : keys.speed,
    start: keys.start,
    player: keys.player,
    ai: ai ? { line: ai, source: document.place([...at, 'ai']) } : null,
    route: route?.length ? route.map((point) => pointOf(point, anchor)) : null,
    loadout: keys.loadout,
    berth: berthOf(document, at, keys, objects),
    hull: keys.hull,
    ammo: keys.ammo,
    fuel: keys.fuel,
    crew: crew
      ? {
          skill: crew.skill ?? null,
          seats: crew.seats.map((entry, index) => seatOf(document, [...at, 'crew', 'seats', index], entry)),
        }
      : null,
  });
}

function berthOf(
  document: Document,
  at: Path,
  { docked, bay }: ObjectKeys,
  objects: ReadonlySet<string>,
): MissionObjectDef['berth'] {
  const host = docked ?? bay;
  if (!host) return null;
  if (docked && bay) document.error([...at, 'bay'], 'Give "docked" or "bay", not both.');
  checkKnown(document, [...at, docked ? 'docked' : 'bay'], 'object', host, objects);
  return { kind: docked ? 'port' : 'bay', host };
}

function positionOf({ pos: [x, y, z], alt = y, lat, lon }: ObjectKeys, anchor: LatLon | null): WorldVector {
  if (lat !== undefined && lon !== undefined)
    return fromGeodetic({ latDeg: lat, lonDeg: lon, altitudeM: alt });
  return pointOf([x, alt, z], anchor);
}

/** The world position of a point as a mission writes it. */
export function pointOf([x, y, z]: readonly number[], anchor: LatLon | null): WorldVector {
  return anchor ? fromMap(anchor, { eastM: x, altitudeM: y, northM: z }) : vector(x, y, z);
}

function seatOf(document: Document, at: Path, keys: z.output<typeof seat>): SeatOverride {
  return {
    source: document.place(at),
    seat: keys.seat ?? null,
    role: keys.role ?? null,
    skill: keys.skill ?? null,
    bot: keys.bot ?? null,
    empty: keys.empty ?? null,
  };
}
