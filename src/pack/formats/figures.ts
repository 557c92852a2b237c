import * as z from 'zod';
import type { FigureDef } from '../defs';
import { format } from '../text/document';
import { nonNegative } from '../text/schema';
import { parseToml } from '../text/toml';

const zero = z.number().default(0);

const row = z.object({
  metric: z.string(),
  altitude_m: zero,
  mass_kg: nonNegative.default(0),
  payload_kg: zero,
  payload_cd0: zero,
  afterburner: z.boolean().default(true),
  mach: zero,
  load_factor: zero,
  expected: zero,
  tolerance: nonNegative.default(0.05),
});

const schema = z.object({ expect: z.array(row).min(1) });

/** Reads a `.expect.toml` file. */
export const readFigures = format<readonly FigureDef[]>(
  parseToml,
  (document) =>
    document.read(schema)?.expect.map((figure, index) => ({
      source: document.place(['expect', index, 'metric']),
      metric: figure.metric,
      altitudeM: figure.altitude_m,
      massKg: figure.mass_kg,
      payloadKg: figure.payload_kg,
      payloadCd0: figure.payload_cd0,
      afterburner: figure.afterburner,
      mach: figure.mach,
      loadFactor: figure.load_factor,
      expected: figure.expected,
      tolerance: figure.tolerance,
    })) ?? null,
);
