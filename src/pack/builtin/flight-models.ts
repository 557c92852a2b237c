import type { FixedWingDef, FlightModelDef, VesselDef } from '../defs';
import { fixedWingOf } from '../formats/fixed-wing';
import { fixedWingSchema } from '../formats/fixed-wing-schema';
import {
  helicopterOf,
  helicopterSchema,
  multirotorOf,
  multirotorSchema,
  vesselOf,
  vesselSchema,
} from '../formats/wingless';

/** What an aircraft flies when it names no flight model, or one that is missing. */
export const BUILTIN_TRAINER: FixedWingDef = Object.freeze(
  fixedWingOf(
    fixedWingSchema.parse({
      aircraft: { name: 'Built-in trainer', type: 'trainer', engine_type: 'turbofan', cruise_alt_m: 6000 },
      flight_model: {
        mass_kg: 3500,
        fuel_kg: 950,
        wing_area_m2: 18.8,
        wingspan_m: 9.5,
        mac_m: 2.1,
        ixx_kg_m2: 4600,
        iyy_kg_m2: 28_000,
        izz_kg_m2: 31_000,
      },
      aero: {
        cl_table: {
          alpha: [-10, -5, 0, 5, 10, 15, 20, 30],
          mach: [0, 0.5, 0.85],
          values: [
            [-0.75, -0.75, -0.7],
            [-0.31, -0.31, -0.28],
            [0.12, 0.12, 0.14],
            [0.55, 0.56, 0.58],
            [0.96, 0.98, 1],
            [1.35, 1.37, 1.3],
            [1.05, 1.02, 0.95],
            [0.6, 0.55, 0.5],
          ].flat(),
        },
        drag_polar: { cd0: 0.021, k: 0.088, speedbrake_cd: 0.06, gear_cd: 0.025 },
        moments: {
          cm_alpha: -0.65,
          cm_q: -7,
          cm_de: -1.5,
          cl_beta: -0.08,
          cl_p: -0.42,
          cl_da: 0.1,
          cn_beta: 0.12,
          cn_r: -0.3,
          cn_dr: -0.06,
        },
        limits: { alpha_stall_deg: 15, max_g_structural: 7, min_g_structural: -3, max_mach: 0.8 },
        controls: { max_elevator_deg: 20, max_aileron_deg: 18, max_rudder_deg: 25 },
      },
      engine: {
        fuel_flow_idle_kg_s: 0.035,
        fuel_flow_mil_kg_s: 0.24,
        fuel_flow_ab_kg_s: 0.24,
        spool_time_s: 4,
        mil_thrust: {
          mach: [0, 0.4, 0.8],
          alt_km: [0, 6, 12],
          values: [14, 8.1, 3.9, 12.8, 7.5, 3.6, 11.5, 6.8, 3.3],
        },
      },
    }),
  ),
);

export const CARRIER_VESSEL: VesselDef = Object.freeze(
  vesselOf(
    vesselSchema.parse({
      aircraft: { name: 'Built-in vessel' },
      flight_model: { mass_kg: 9e7, fuel_kg: 1e6, ixx_kg_m2: 5e10, iyy_kg_m2: 5e11, izz_kg_m2: 5e11 },
      vessel: { max_thrust_n: 8e6, max_speed_mps: 16, turn_rate_deg_s: 1 },
    }),
  ),
);

const HELICOPTER = helicopterOf(
  helicopterSchema.parse({
    aircraft: { name: 'Built-in helicopter' },
    flight_model: { mass_kg: 3000, fuel_kg: 600, ixx_kg_m2: 3500, iyy_kg_m2: 14_000, izz_kg_m2: 12_000 },
    helicopter: {
      main_rotor_radius_m: 7.3,
      main_rotor_max_thrust_n: 48_000,
      yaw_moment_max_nm: 12_000,
      cyclic_moment_nm: 25_000,
      flapback_nm_per_mps: 40,
      torque_factor: 0.05,
      frame_cd: 1.2,
      frame_area_m2: 2.5,
    },
    engine: { fuel_flow_idle_kg_s: 0.02, fuel_flow_mil_kg_s: 0.12 },
  }),
);

const MULTIROTOR = multirotorOf(
  multirotorSchema.parse({
    aircraft: { name: 'Built-in multirotor' },
    flight_model: { mass_kg: 9, fuel_kg: 3, ixx_kg_m2: 0.5, iyy_kg_m2: 0.5, izz_kg_m2: 0.9 },
    multirotor: {
      rotor_count: 4,
      rotor_thrust_max_n: 55,
      rotor_arm_m: 0.45,
      yaw_torque_nm: 6,
      frame_cd: 1.1,
      frame_area_m2: 0.15,
      attitude_authority: 0.25,
      rate_damping_s: 1.4,
      flight_time_min: 30,
    },
  }),
);

export const BUILTIN_FLIGHT_MODELS = new Map<string, FlightModelDef>([
  ['builtin:trainer', BUILTIN_TRAINER],
  ['builtin:helicopter', Object.freeze(HELICOPTER)],
  ['builtin:multirotor', Object.freeze(MULTIROTOR)],
  ['builtin:carrier-vessel', CARRIER_VESSEL],
]);
