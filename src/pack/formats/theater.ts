import * as z from 'zod';
import type { TheaterDef } from '../defs';
import { format } from '../text/document';
import { filledText } from '../text/schema';
import { parseToml } from '../text/toml';
import { type Declared, declared } from './identity';

const latitude = z.number().min(-90).max(90);
const longitude = z.number().min(-180).max(180);

const schema = z.object({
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
  const theater = document.read(schema)?.theater;
  if (!theater) return null;
  const { min_lat: minLatDeg, min_lon: minLonDeg, max_lat: maxLatDeg, max_lon: maxLonDeg } = theater.bounds;
  return declared(document, 'theater', {
    ...theater,
    bounds: { minLatDeg, minLonDeg, maxLatDeg, maxLonDeg },
  });
});
