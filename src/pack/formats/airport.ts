import * as z from 'zod';
import { EARTH_RADIUS_M, type LatLon, radians, toGeodetic, vector } from '../../math';
import type { AirportDef } from '../defs';
import { type Document, format } from '../text/document';
import { filledText, positive } from '../text/schema';
import { parseToml } from '../text/toml';
import { type Declared, declared } from './identity';

const schema = z.object({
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
  const file = document.read(schema);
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

function siteOf(document: Document, airport: z.output<typeof schema>['airport']): LatLon | null {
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
