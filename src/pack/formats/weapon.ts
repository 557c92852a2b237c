import * as z from 'zod';
import { KG_PER_POUND, METRES_PER_FOOT, METRES_PER_NM, MPS_PER_KNOT, radians } from '../../math';
import {
  type LobeDef,
  SEEKER_TYPES,
  type SeekerDef,
  type SeekerType,
  type SensorDef,
  type SensorType,
  WEAPON_CATEGORIES,
  WEAPON_TYPES,
  type WeaponDef,
} from '../defs';
import { type Document, format } from '../text/document';
import { flag, fraction, nonNegative, positive } from '../text/schema';
import { parseToml } from '../text/syntax';
import { type Declared, declared, definitionId } from './ids';

const halfAngle = positive.max(180).optional();

const lobe = z.object({
  az_half_angle_deg: halfAngle,
  el_half_angle_deg: halfAngle,
  min_range_nm: nonNegative.default(0),
  max_range_nm: positive,
  pod: positive.max(1),
});

const sensorSchema = z.object({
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
  const file = document.read(sensorSchema);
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

/** A weapon whose seeker may still name its head. */
export interface WeaponSpec extends WeaponDef {
  readonly headId: string;
}

const amount = nonNegative.default(0);
const susceptibility = fraction.default(0);

const seeker = z.object({
  type: z.enum([...SEEKER_TYPES, 'infrared']),
  sensor_id: z.string().default(''),
  fire_and_forget: flag,
  requires_designator: flag,
  pitbull_nm: amount,
  loft_bias_deg: nonNegative.max(45).default(0),
  loft_range_nm: amount,
  fov_deg: nonNegative.max(180).default(0),
  acquisition_nm: amount,
});

const weaponSchema = z.object({
  weapon: z.object({
    id: definitionId,
    name: z.string(),
    type: z.enum(WEAPON_TYPES),
    category: z.enum(WEAPON_CATEGORIES),
    mesh: z.string().default(''),
    ai_avoid: flag,
    hit_points: positive.default(1),
  }),
  seeker: seeker.optional(),
  guidance: seeker.optional(),
  performance: z
    .object({
      max_range_nm: nonNegative.optional(),
      standoff_range_ft: nonNegative.optional(),
      min_range_nm: amount,
      max_speed_kts: amount,
      motor_burn_time_s: amount,
      max_g: amount,
      CEP_ft: amount,
      rate_of_fire_rpm: amount,
    })
    .prefault({}),
  warhead: z
    .object({ blast_radius_ft: nonNegative, damage: nonNegative, nuclear: flag, yield_kt: amount })
    .optional(),
  countermeasures: z
    .object({
      chaff_susceptibility: susceptibility,
      flare_susceptibility: susceptibility,
      notch_susceptibility: susceptibility,
    })
    .prefault({}),
  load: z.object({
    weight_lb: positive,
    drag_factor: nonNegative,
    rounds: z.int().min(0).max(65_535).default(0),
  }),
});

export const readWeapon = format<Declared<WeaponSpec>>(parseToml, (document) => {
  const file = document.read(weaponSchema);
  if (!file) return null;
  const { ai_avoid: aiAvoid, hit_points: hitPoints, ...weapon } = file.weapon;
  const { performance, warhead, countermeasures, load } = file;
  const inert = weapon.type === 'fuel' || weapon.type === 'pod';
  const maxRangeM =
    (performance.max_range_nm ?? 0) * METRES_PER_NM + (performance.standoff_range_ft ?? 0) * METRES_PER_FOOT;
  const minRangeM = performance.min_range_nm * METRES_PER_NM;

  if (!inert && (performance.max_range_nm === undefined) === (performance.standoff_range_ft === undefined)) {
    document.error(['performance'], '[performance] needs exactly one of max_range_nm and standoff_range_ft.');
  } else if (minRangeM > maxRangeM) {
    document.error(['performance', 'min_range_nm'], 'min_range_nm must not exceed the maximum range.');
  }
  if (!inert && !warhead) document.error(['weapon', 'type'], `A ${weapon.type} needs a [warhead] table.`);
  if (warhead && warhead.nuclear !== warhead.yield_kt > 0) {
    document.error(['warhead'], 'Give both nuclear = true and yield_kt, or neither.');
  }
  if (file.seeker && file.guidance) document.error(['guidance'], 'Give [seeker] or [guidance], not both.');
  document.refer('model', weapon.mesh, ['weapon', 'mesh'], 'A plain shape is drawn.');

  const keys = file.seeker ?? file.guidance;
  return declared(document, 'weapon', {
    ...weapon,
    aiAvoid,
    hitPoints,
    seeker: keys ? seekerOf(document, file.seeker ? 'seeker' : 'guidance', keys, weapon.id) : null,
    headId: keys?.sensor_id ?? '',
    maxRangeM,
    minRangeM,
    maxSpeedMps: performance.max_speed_kts * MPS_PER_KNOT,
    burnTimeS: performance.motor_burn_time_s,
    maxG: performance.max_g || (keys && keys.type !== 'unguided' ? 30 : 0),
    cepM: performance.CEP_ft * METRES_PER_FOOT,
    roundsPerMinute: performance.rate_of_fire_rpm || 1200,
    blastRadiusM: (warhead?.blast_radius_ft ?? 0) * METRES_PER_FOOT,
    damage: warhead?.damage ?? 0,
    nuclear: warhead?.nuclear ?? false,
    yieldKt: warhead?.yield_kt ?? 0,
    susceptibility: {
      chaff: countermeasures.chaff_susceptibility,
      flare: countermeasures.flare_susceptibility,
      notch: countermeasures.notch_susceptibility,
    },
    massKg: load.weight_lb * KG_PER_POUND,
    dragFactor: load.drag_factor,
    rounds: inert ? 0 : load.rounds || (weapon.type === 'gun' ? 500 : 1),
  });
});

function seekerOf(
  document: Document,
  table: string,
  keys: z.output<typeof seeker>,
  weaponId: string,
): SeekerDef {
  const type = keys.type === 'infrared' ? 'ir' : keys.type;
  if (keys.pitbull_nm > 0 && type !== 'active-radar') {
    document.error([table, 'pitbull_nm'], 'pitbull_nm is only for an active-radar seeker.');
  }
  if (keys.loft_bias_deg > 0 !== keys.loft_range_nm > 0) {
    document.error([table], 'Give both loft_bias_deg and loft_range_nm, or neither.');
  }
  document.refer('sensor', keys.sensor_id, [table, 'sensor_id'], 'The weapon flies unguided.');
  const inline = !keys.sensor_id && (keys.fov_deg > 0 || keys.acquisition_nm > 0);
  return {
    type,
    head: inline ? inlineHead(weaponId, type, keys) : null,
    fireAndForget: keys.fire_and_forget,
    requiresDesignator: keys.requires_designator,
    pitbullM: keys.pitbull_nm * METRES_PER_NM,
    loftBiasRad: radians(keys.loft_bias_deg),
    loftRangeM: keys.loft_range_nm * METRES_PER_NM,
  };
}

const HEAD_TYPES: Partial<Record<SeekerType, SensorType>> = { ir: 'ir', laser: 'laser', gps: 'visual' };

function inlineHead(weaponId: string, type: SeekerType, keys: z.output<typeof seeker>): SensorDef {
  const halfDeg = keys.fov_deg || 30;
  const lobe = (angleDeg: number, pod: number): LobeDef => ({
    azHalfRad: radians(Math.min(180, angleDeg)),
    elHalfRad: radians(Math.min(180, angleDeg)),
    minRangeM: 0,
    maxRangeM: (keys.acquisition_nm || 5) * METRES_PER_NM,
    pod,
  });
  return Object.freeze({
    id: `${weaponId}-head`,
    name: 'Seeker head',
    type: HEAD_TYPES[type] ?? 'radar',
    omnidirectional: false,
    // A radar or laser head sees nothing unless it radiates.
    emitter: type === 'active-radar' || type === 'laser' || type === 'anti-radiation',
    role: 'seeker',
    eccm: 0,
    search: lobe(halfDeg, 0.5),
    track: lobe(halfDeg + 10, 0.85),
    lockHoldS: 1,
  });
}
