// The game's flight models that have no wing: helicopters, multirotors, ballistic missiles and ships.
import * as z from 'zod';
import { G0, radians } from '../../math';
import type { BallisticDef, BodyDef, HelicopterDef, MultirotorDef, RotorcraftDef, VesselDef } from '../defs';
import type { Document } from '../text/document';
import { nonNegative, positive } from '../text/schema';

const body = z.object({
  mass_kg: positive,
  fuel_kg: nonNegative,
  ixx_kg_m2: positive,
  iyy_kg_m2: positive,
  izz_kg_m2: positive,
});

const shared = z.object({
  aircraft: z.object({ name: z.string() }),
  flight_model: body,
  articulation: z.object({ gear_transit_s: nonNegative.default(6) }).prefault({}),
});

function bodyOf({ aircraft, flight_model: file, articulation }: z.output<typeof shared>): BodyDef {
  return {
    name: aircraft.name,
    massKg: file.mass_kg,
    fuelKg: file.fuel_kg,
    inertia: { roll: file.ixx_kg_m2, pitch: file.iyy_kg_m2, yaw: file.izz_kg_m2 },
    gearS: articulation.gear_transit_s,
  };
}

const RELIGHT_MPS = 60;

export const helicopterSchema = shared.extend({
  helicopter: z.object({
    main_rotor_radius_m: positive,
    main_rotor_max_thrust_n: positive,
    yaw_moment_max_nm: positive,
    cyclic_moment_nm: positive,
    rate_damping_s: nonNegative.default(1.5),
    flapback_nm_per_mps: z.number().default(0),
    torque_factor: z.number().default(0),
    frame_cd: nonNegative.default(0.8),
    frame_area_m2: nonNegative.default(2),
    ground_effect_frac: nonNegative.default(0.15),
    translational_lift_frac: nonNegative.default(0.12),
    translational_lift_mps: positive.default(25),
    autorotation_cd: nonNegative.default(1.2),
  }),
  engine: z.object({
    fuel_flow_idle_kg_s: nonNegative,
    fuel_flow_mil_kg_s: nonNegative,
    spool_time_s: nonNegative.default(1),
    engine_count: z.int().min(1).default(2),
    flameout_alt_km: z.number().optional(),
    relight_min_mps: z.number().default(RELIGHT_MPS),
  }),
});

export function helicopterOf(file: z.output<typeof helicopterSchema>): HelicopterDef {
  const { helicopter: rotor, engine } = file;
  return {
    kind: 'helicopter',
    ...bodyOf(file),
    maxThrustN: rotor.main_rotor_max_thrust_n,
    yawMomentNm: rotor.yaw_moment_max_nm,
    dampingS: rotor.rate_damping_s,
    frameCd: rotor.frame_cd,
    frameAreaM2: rotor.frame_area_m2,
    engine: {
      idleFlowKgS: engine.fuel_flow_idle_kg_s,
      milFlowKgS: engine.fuel_flow_mil_kg_s,
      spoolTimeS: engine.spool_time_s,
      count: engine.engine_count,
      flameoutAltitudeM: engine.flameout_alt_km === undefined ? null : 1000 * engine.flameout_alt_km,
      relightMinMps: engine.relight_min_mps,
    },
    rotorRadiusM: rotor.main_rotor_radius_m,
    cyclicMomentNm: rotor.cyclic_moment_nm,
    flapbackNmPerMps: rotor.flapback_nm_per_mps,
    torqueFactor: rotor.torque_factor,
    groundEffect: rotor.ground_effect_frac,
    translationalLift: rotor.translational_lift_frac,
    translationalLiftMps: rotor.translational_lift_mps,
    autorotationCd: rotor.autorotation_cd,
  };
}

export const multirotorSchema = shared.extend({
  multirotor: z.object({
    rotor_count: z.int().min(3).max(16),
    rotor_thrust_max_n: positive,
    rotor_arm_m: positive,
    yaw_torque_nm: positive,
    rate_damping_s: nonNegative.default(1),
    frame_cd: nonNegative.default(1),
    frame_area_m2: nonNegative.default(0.1),
    attitude_authority: positive.default(0.3),
    flight_time_min: positive.default(20),
    motor_response_s: nonNegative.default(0.2),
  }),
});

export function multirotorOf(file: z.output<typeof multirotorSchema>): MultirotorDef {
  const rotors = file.multirotor;
  const flowKgS = file.flight_model.fuel_kg / (60 * rotors.flight_time_min);
  return {
    kind: 'multirotor',
    ...bodyOf(file),
    maxThrustN: rotors.rotor_count * rotors.rotor_thrust_max_n,
    yawMomentNm: rotors.yaw_torque_nm,
    dampingS: rotors.rate_damping_s,
    frameCd: rotors.frame_cd,
    frameAreaM2: rotors.frame_area_m2,
    engine: {
      idleFlowKgS: flowKgS,
      milFlowKgS: flowKgS,
      spoolTimeS: rotors.motor_response_s,
      count: rotors.rotor_count,
      flameoutAltitudeM: null,
      relightMinMps: RELIGHT_MPS,
    },
    armM: rotors.rotor_arm_m,
    authority: rotors.attitude_authority,
  };
}

/** Of thrust to weight, below which the game's validator warns. */
const LEAST_THRUST_RATIO = { helicopter: 1.15, multirotor: 1.3 };
const DISC_LOADING_N_M2 = { least: 100, most: 900 };

function checkLift(document: Document, def: RotorcraftDef, key: string): void {
  const ratio = def.maxThrustN / ((def.massKg + def.fuelKg) * G0);
  const lifts = `Full thrust is ${ratio.toFixed(2)} times its weight with fuel`;
  if (ratio <= 1) document.error([def.kind, key], `${lifts}, so it cannot hover.`);
  else if (ratio < LEAST_THRUST_RATIO[def.kind])
    document.warn([def.kind, key], `${lifts}. Under ${LEAST_THRUST_RATIO[def.kind]}, it can hardly climb.`);
}

export function readHelicopter(document: Document): HelicopterDef | null {
  const file = document.read(helicopterSchema);
  if (!file) return null;
  const def = helicopterOf(file);
  checkLift(document, def, 'main_rotor_max_thrust_n');
  const loading = ((def.massKg + def.fuelKg) * G0) / (Math.PI * def.rotorRadiusM * def.rotorRadiusM);
  const { least, most } = DISC_LOADING_N_M2;
  if (loading < least || loading > most)
    document.warn(
      ['helicopter', 'main_rotor_radius_m'],
      `The disc loading is ${Math.round(loading)} N/m². A helicopter's is ${least} to ${most}.`,
    );
  return def;
}

export function readMultirotor(document: Document): MultirotorDef | null {
  const file = document.read(multirotorSchema);
  const def = file && multirotorOf(file);
  if (def) checkLift(document, def, 'rotor_thrust_max_n');
  return def;
}

const ballisticSchema = shared.extend({
  flight_model: body.extend({ wing_area_m2: positive, wingspan_m: positive, mac_m: positive }),
  engine: z.object({ boost: z.object({ thrust_n: positive, burn_time_s: positive }) }),
  aero: z.object({ drag_polar: z.object({ cd0: nonNegative.default(0.2) }).prefault({}) }).prefault({}),
});

export function readBallistic(document: Document): BallisticDef | null {
  const file = document.read(ballisticSchema);
  return (
    file && {
      kind: 'ballistic',
      ...bodyOf(file),
      thrustN: file.engine.boost.thrust_n,
      burnS: file.engine.boost.burn_time_s,
      cd0: file.aero.drag_polar.cd0,
      areaM2: file.flight_model.wing_area_m2,
      chordM: file.flight_model.mac_m,
    }
  );
}

export const vesselSchema = shared.extend({
  vessel: z.object({
    max_thrust_n: positive,
    max_speed_mps: positive,
    turn_rate_deg_s: positive.max(10).default(1.5),
    steerage_mps: positive.default(2),
  }),
  engine: z
    .object({
      fuel_flow_idle_kg_s: nonNegative.default(0),
      fuel_flow_mil_kg_s: nonNegative.default(0),
      spool_time_s: nonNegative.default(10),
    })
    .prefault({}),
});

export function vesselOf(file: z.output<typeof vesselSchema>): VesselDef {
  const { vessel, engine } = file;
  return {
    kind: 'vessel',
    ...bodyOf(file),
    maxThrustN: vessel.max_thrust_n,
    maxSpeedMps: vessel.max_speed_mps,
    turnRateRadS: radians(vessel.turn_rate_deg_s),
    steerageMps: vessel.steerage_mps,
    engine: {
      idleFlowKgS: engine.fuel_flow_idle_kg_s,
      milFlowKgS: engine.fuel_flow_mil_kg_s,
      spoolTimeS: engine.spool_time_s,
      count: 1,
      flameoutAltitudeM: null,
      relightMinMps: 0,
    },
  };
}

const FASTEST_SHIP_MPS = 25;

export function readVessel(document: Document): VesselDef | null {
  const file = document.read(vesselSchema);
  if (file && file.vessel.max_speed_mps > FASTEST_SHIP_MPS)
    document.warn(
      ['vessel', 'max_speed_mps'],
      `Few ships make more than ${FASTEST_SHIP_MPS} m/s. Is it in knots?`,
    );
  return file && vesselOf(file);
}
