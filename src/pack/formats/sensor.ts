import * as z from 'zod';
import { METRES_PER_NM, radians } from '../../math';
import type { LobeDef, SensorDef } from '../defs';
import { type Document, format } from '../text/document';
import { flag, fraction, nonNegative, positive } from '../text/schema';
import { parseToml } from '../text/toml';
import { type Declared, declared, definitionId } from './ids';

const halfAngle = positive.max(180).optional();

const lobe = z.object({
  az_half_angle_deg: halfAngle,
  el_half_angle_deg: halfAngle,
  min_range_nm: nonNegative.default(0),
  max_range_nm: positive,
  pod: positive.max(1),
});

const schema = z.object({
  eccm: z.custom(() => false, 'belongs in the [sensor] table').optional(),
  sensor: z.object({
    id: definitionId,
    name: z.string(),
    type: z.enum(['radar', 'ir', 'infrared', 'visual', 'laser']),
    omnidirectional: flag,
    emitter: flag,
    role: z.enum(['aircraft', 'seeker']).default('aircraft'),
    eccm: fraction.default(0),
  }),
  search: lobe,
  track: lobe.extend({ lock_hold_s: nonNegative.max(60).default(0) }).optional(),
});

export const readSensor = format<Declared<SensorDef>>(parseToml, (document) => {
  const file = document.read(schema);
  if (!file) return null;
  const { sensor, search, track } = file;
  return declared(document, 'sensor', {
    ...sensor,
    type: sensor.type === 'infrared' ? 'ir' : sensor.type,
    search: lobeOf(document, 'search', search, sensor.omnidirectional),
    track: track ? lobeOf(document, 'track', track, sensor.omnidirectional) : null,
    lockHoldS: track?.lock_hold_s ?? 0,
  });
});

function lobeOf(
  document: Document,
  table: string,
  keys: z.output<typeof lobe>,
  omnidirectional: boolean,
): LobeDef {
  for (const key of ['az_half_angle_deg', 'el_half_angle_deg'] as const) {
    if (keys[key] === undefined && !omnidirectional) {
      document.error([table], `"${table}.${key}" is required, unless the sensor is omnidirectional.`);
    }
  }
  if (keys.max_range_nm <= keys.min_range_nm) {
    document.error([table, 'max_range_nm'], `"${table}.max_range_nm" must be above min_range_nm.`);
  }
  return {
    azHalfRad: radians(keys.az_half_angle_deg ?? 180),
    elHalfRad: radians(keys.el_half_angle_deg ?? 90),
    minRangeM: keys.min_range_nm * METRES_PER_NM,
    maxRangeM: keys.max_range_nm * METRES_PER_NM,
    pod: keys.pod,
  };
}
