import * as z from 'zod';
import type { Curve, Table } from '../defs';
import { flag, nonNegative, positive } from '../text/schema';

const values = z.array(z.number());

function axis(fewest: number) {
  const ascends = (points: number[]): boolean => points.every((point, i) => i === 0 || point > points[i - 1]);
  return values.min(fewest).refine(ascends, 'must ascend');
}

function checkCount(
  context: z.RefinementCtx,
  key: string,
  found: number,
  wanted: number,
  reason: string,
): void {
  if (found === wanted) return;
  context.addIssue({
    code: 'custom',
    path: [key],
    message: `must have ${wanted} entries (${reason}), not ${found}`,
  });
}

/** A table with one list of breakpoints and one of values. */
function curve(axisKey: string, valuesKey = 'values'): z.ZodType<Curve> {
  return z.object({ [axisKey]: axis(1), [valuesKey]: values }).transform((keys, context) => {
    checkCount(context, valuesKey, keys[valuesKey].length, keys[axisKey].length, `one for each ${axisKey}`);
    return { breakpoints: keys[axisKey], values: keys[valuesKey] };
  });
}

/** A table with two axes and a flat list of values, row by row. `scale` converts its columns and its values. */
function table(rowKey: string, columnKey: string, fewestRows: number, scale = 1): z.ZodType<Table> {
  return z.object({ [rowKey]: axis(fewestRows), [columnKey]: axis(2), values }).transform((keys, context) => {
    const [rows, columns] = [keys[rowKey], keys[columnKey]];
    const reason = `${rows.length} ${rowKey} × ${columns.length} ${columnKey}`;
    checkCount(context, 'values', keys.values.length, rows.length * columns.length, reason);
    const scaled = (value: number): number => value * scale;
    return { rows, columns: columns.map(scaled), values: keys.values.map(scaled) };
  });
}

const FIXED_WING_ROLES = [
  'fighter',
  'interceptor',
  'attacker',
  'bomber',
  'maritime_patrol',
  'awacs',
  'ew',
  'recon',
  'tanker',
  'transport',
  'trainer',
] as const;

const required = z.number();
const zero = z.number().default(0);
const off = nonNegative.default(0);
/** From kilometres and kilonewtons. */
const thrust = table('mach', 'alt_km', 2, 1000);
const sweepFactors = z.object({ cl_scale: required, k_scale: required, cd0_delta: required });

export const fixedWingSchema = z.object({
  aircraft: z.object({
    name: z.string(),
    type: z.enum(FIXED_WING_ROLES),
    engine_type: z.enum(['turbojet', 'turbofan', 'turboprop', 'piston']),
    has_fbw: flag,
    cruise_alt_m: z.number().default(10_000),
  }),
  flight_model: z.object({
    mass_kg: positive,
    fuel_kg: nonNegative,
    wing_area_m2: positive,
    wingspan_m: positive,
    mac_m: positive,
    ixx_kg_m2: positive,
    iyy_kg_m2: positive,
    izz_kg_m2: positive,
    ixz_kg_m2: zero,
    engine_ang_momentum: zero,
  }),
  aero: z.object({
    cl_table: table('alpha', 'mach', 4),
    cd_table: table('alpha', 'mach', 2).optional(),
    drag_polar: z.object({
      cd0: required,
      k: required,
      speedbrake_cd: required,
      gear_cd: required,
      speedbrake_cl: zero,
    }),
    cd_wave: curve('mach').optional(),
    flaps: z.object({ dcl: zero, dcd: off, alpha_shift_deg: zero }).prefault({}),
    moments: z.object({
      cm_alpha: required,
      cm_q: required,
      cm_de: required,
      cl_beta: required,
      cl_p: required,
      cl_da: required,
      cn_beta: required,
      cn_r: required,
      cn_dr: required,
      cm0: zero,
      cm_speedbrake: zero,
      cl_dr: zero,
      cn_da: zero,
      cm_q_table: curve('alpha').optional(),
      cl_p_table: curve('alpha').optional(),
      cn_r_table: curve('alpha').optional(),
    }),
    limits: z.object({
      alpha_stall_deg: required,
      max_g_structural: positive,
      min_g_structural: z.number().negative(),
      max_mach: positive,
      alpha_limit_deg: off,
      max_keas: off,
    }),
    controls: z.object({
      max_elevator_deg: nonNegative,
      max_elevator_neg_deg: nonNegative.optional(),
      max_aileron_deg: nonNegative,
      max_rudder_deg: nonNegative,
    }),
    tvc: z
      .object({ min_angle_deg: required, max_angle_deg: required, slew_rate_deg_s: nonNegative })
      .optional(),
  }),
  articulation: z
    .object({
      gear_transit_s: nonNegative.default(6),
      flap_transit_s: nonNegative.default(4),
      speedbrake_transit_s: nonNegative.default(1.5),
      hook_transit_s: nonNegative.default(2),
      canopy_transit_s: nonNegative.default(5),
    })
    .prefault({}),
  wing_sweep: z
    .object({
      ref_sweep_deg: required,
      min_deg: required,
      max_deg: required,
      slew_rate_deg_s: nonNegative,
      schedule: curve('mach', 'sweep'),
      spread: sweepFactors,
      swept: sweepFactors,
    })
    .optional(),
  engine: z.object({
    fuel_flow_idle_kg_s: nonNegative,
    fuel_flow_mil_kg_s: nonNegative,
    fuel_flow_ab_kg_s: nonNegative,
    spool_time_s: required,
    engine_count: z.int().min(1).default(2),
    engine_yaw_arm_frac: z.number().default(0.15),
    ab_min_mach: z.number().optional(),
    ab_max_alt_km: z.number().optional(),
    flameout_alt_km: z.number().optional(),
    relight_min_mps: z.number().default(60),
    compressor_stall: flag,
    surge_alpha_margin_deg: z.number().default(5),
    mil_thrust: thrust,
    ab_thrust: thrust.optional(),
    idle_thrust: thrust.optional(),
  }),
  prop: z
    .object({ rotation: z.enum(['cw', 'ccw', 'contra']), torque_factor: zero, gyro_factor: zero })
    .optional(),
  carrier: z.object({ cat_min_m_s: off }).prefault({}),
  drone_limits: z
    .object({
      max_bank_deg: nonNegative.max(89).default(0),
      max_g: off,
      min_airspeed_mps: off,
      max_airspeed_mps: off,
    })
    .optional(),
  refueling: z.object({ type: z.enum(['boom', 'drogue']), max_rate_kg_s: nonNegative.optional() }).optional(),
});

export type FixedWingFile = z.output<typeof fixedWingSchema>;
