import * as z from 'zod';
import { radians } from '../../math';
import type { DataTable, DifficultyDef, DifficultyTable } from '../defs';
import { format } from '../text/document';
import { fraction, nonNegative } from '../text/schema';
import { parseToml } from '../text/syntax';

/** Reads `data/<name>.toml`, whose keys mean only what the scripts that read it make of them. */
export const readData = format<DataTable>(parseToml, (document) => document.valueAt([]) as DataTable);

function preset(reactionTimeS: number, radarFraction: number, aimErrorDeg: number) {
  return z
    .object({
      reaction_time_s: nonNegative.max(10).default(reactionTimeS),
      radar_sensor_range: fraction.default(radarFraction),
      aim_error_deg: nonNegative.max(90).default(aimErrorDeg),
    })
    .transform((keys): DifficultyDef => ({
      reactionTimeS: keys.reaction_time_s,
      radarFraction: keys.radar_sensor_range,
      aimErrorRad: radians(keys.aim_error_deg),
    }))
    .prefault({});
}

const schema = z
  .object({ cadet: preset(1.5, 0.5, 8), pilot: preset(0.8, 0.8, 4), ace: preset(0.3, 1, 1) })
  .transform((presets) => ({
    ...presets,
    none: { reactionTimeS: 0, radarFraction: 1, aimErrorRad: radians(3) },
  }));

export const DEFAULT_DIFFICULTY: DifficultyTable = Object.freeze(schema.parse({}));

/** Reads `data/difficulty.toml`. What it leaves out keeps the game's value. */
export const readDifficulty = format<DifficultyTable>(parseToml, (document) => document.read(schema));
