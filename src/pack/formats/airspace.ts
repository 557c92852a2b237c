import * as z from 'zod';
import { EARTH_RADIUS_M, type LatLon, radians, toGeodetic, vector } from '../../math';
import type { AirportDef, AlertLevel, EscalationDef, PolicyDef, TheaterDef } from '../defs';
import { type Document, format } from '../text/document';
import { filledText, nonNegative, positive } from '../text/schema';
import { parseToml } from '../text/syntax';
import { type Declared, declared } from './ids';

const seconds = nonNegative.default(0);

const row = z
  .object({
    warning_dwell: seconds,
    intercept_dwell: seconds,
    hostile_dwell: seconds,
    compliance_reset: z.boolean().default(true),
    compliance_cooldown: seconds,
  })
  .refine(
    (keys) => keys.warning_dwell <= keys.intercept_dwell && keys.intercept_dwell <= keys.hostile_dwell,
    'needs warning_dwell <= intercept_dwell <= hostile_dwell, and an omitted one counts as 0',
  )
  .transform((keys): EscalationDef => ({
    warningDwellS: keys.warning_dwell,
    interceptDwellS: keys.intercept_dwell,
    hostileDwellS: keys.hostile_dwell,
    complianceReset: keys.compliance_reset,
    complianceCooldownS: keys.compliance_cooldown,
  }))
  .prefault({});

const levels = { peacetime: row, elevated: row, conflict: row, war_state: row } satisfies Record<
  AlertLevel,
  unknown
>;

const policySchema = z.object({
  policy: z.object({ id: filledText.toLowerCase(), name: z.string() }),
  escalation: z.strictObject(levels).prefault({}),
});

export const readPolicy = format<Declared<PolicyDef>>(parseToml, (document) => {
  const file = document.read(policySchema);
  return file && declared(document, 'policy', { ...file.policy, escalation: file.escalation });
});

const airportSchema = z.object({
  airport: z.object({
    id: filledText,
    name: z.string(),
    lat: z.number().min(-90).max(90).optional(),
    lon: z.number().min(-180).max(180).optional(),
    world_x: z.number().optional(),
    world_z: z.number().optional(),
    elevation_m: z.number().default(-1),
    accepts_landings: z.boolean().default(true),
    faction: z.string().default('neutral'),
  }),
  runway: z
    .array(
      z.object({
        heading_deg: z.number(),
        length_m: positive,
        width_m: positive,
        surface: z.enum(['concrete', 'asphalt', 'grass', 'gravel', 'water', 'deck']).default('asphalt'),
      }),
    )
    .default([]),
});

export const readAirport = format<Declared<AirportDef>>(parseToml, (document) => {
  const file = document.read(airportSchema);
  const site = file && siteOf(document, file.airport);
  if (!file || !site) return null;
  const { airport } = file;
  return declared(document, 'airport', {
    id: airport.id,
    name: airport.name,
    latDeg: site.latDeg,
    lonDeg: site.lonDeg,
    elevationM: airport.elevation_m < 0 ? null : airport.elevation_m,
    acceptsLandings: airport.accepts_landings,
    faction: airport.faction,
    runways: file.runway.map((runway) => ({
      headingRad: radians(runway.heading_deg),
      lengthM: runway.length_m,
      widthM: runway.width_m,
      surface: runway.surface,
    })),
  });
});

function siteOf(document: Document, airport: z.output<typeof airportSchema>['airport']): LatLon | null {
  const { lat, lon, world_x: x, world_z: z } = airport;
  const given = [lat, lon, x, z].filter((value) => value !== undefined).length;
  if (given === 2 && lat !== undefined && lon !== undefined) return { latDeg: lat, lonDeg: lon };
  if (given === 2 && x !== undefined && z !== undefined) {
    const radiusM = EARTH_RADIUS_M + Math.max(0, airport.elevation_m);
    const riseSquared = radiusM * radiusM - x * x - z * z;
    if (riseSquared >= 0) return toGeodetic(vector(x, Math.sqrt(riseSquared) - EARTH_RADIUS_M, z));
    document.error(['airport', 'world_x'], 'world_x and world_z lie outside the planet.');
  } else document.error(['airport'], 'An airport needs either lat and lon, or world_x and world_z.');
  return null;
}

const latitude = z.number().min(-90).max(90);
const longitude = z.number().min(-180).max(180);

const theaterSchema = z.object({
  theater: z.object({
    id: filledText,
    name: z.string(),
    bounds: z
      .object({ min_lat: latitude, min_lon: longitude, max_lat: latitude, max_lon: longitude })
      .refine((box) => box.min_lat < box.max_lat, 'must have min_lat below max_lat')
      .refine((box) => (box.max_lon - box.min_lon + 720) % 360 <= 180, 'must be at most 180° wide'),
    layer: z.string().default('world_clear'),
    terrain: z.string().default('world'),
  }),
});

export const readTheater = format<Declared<TheaterDef>>(parseToml, (document) => {
  const theater = document.read(theaterSchema)?.theater;
  if (!theater) return null;
  const { min_lat: minLatDeg, min_lon: minLonDeg, max_lat: maxLatDeg, max_lon: maxLonDeg } = theater.bounds;
  return declared(document, 'theater', {
    ...theater,
    bounds: { minLatDeg, minLonDeg, maxLatDeg, maxLonDeg },
  });
});
