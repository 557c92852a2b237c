import { radians } from '../../math';
import type { Engine, FixedWingDef, Moments, SweepFactors, Table, WingSweep } from '../defs';
import type { Document } from '../text/document';
import { type FixedWingFile, fixedWingSchema } from './fixed-wing-schema';

export function readFixedWing(document: Document): FixedWingDef | null {
  const file = document.read(fixedWingSchema);
  if (!file) return null;
  const def = fixedWingOf(file);
  const { inertia, sweep, nozzle, limits } = def;
  if (inertia.product * inertia.product >= inertia.roll * inertia.yaw) {
    document.error(
      ['flight_model', 'ixz_kg_m2'],
      'The square of ixz_kg_m2 must be below ixx_kg_m2 × izz_kg_m2.',
    );
  }
  if (sweep && !(sweep.minDeg <= sweep.refDeg && sweep.refDeg <= sweep.maxDeg)) {
    document.error(['wing_sweep', 'ref_sweep_deg'], 'ref_sweep_deg must lie between min_deg and max_deg.');
  }
  if (nozzle && nozzle.minRad > nozzle.maxRad) {
    document.error(['aero', 'tvc', 'min_angle_deg'], 'min_angle_deg exceeds max_angle_deg.');
  }
  const drone = def.droneLimits;
  if (drone && drone.maxSpeedMps > 0 && drone.minSpeedMps >= drone.maxSpeedMps)
    document.warn(
      ['drone_limits', 'min_airspeed_mps'],
      'min_airspeed_mps must be below max_airspeed_mps.',
      'invalid',
    );
  if (drone && drone.maxG > limits.maxG)
    document.warn(['drone_limits', 'max_g'], 'max_g is above max_g_structural, so it limits nothing more.');
  const peaksDeg = liftPeaks(def.clTable);
  if (!peaksDeg.some((peakDeg) => Math.abs(peakDeg - limits.alphaStallDeg) <= 2)) {
    const message = `alpha_stall_deg should be within 2° of the lift table's peak, which is at ${peaksDeg[0]}°.`;
    document.warn(['aero', 'limits', 'alpha_stall_deg'], message, 'invalid');
  }
  checkRefuelling(document);
  return def;
}

/** No fuel ever moves in the game, but it rejects a file that lacks one of these. */
const REFUELLING_KEYS = {
  refueling: ['max_rate_kg_s'],
  tanker: ['type', 'max_rate_kg_s', 'offload_reserve'],
};
const TANKER_TYPES: readonly unknown[] = ['boom', 'drogue', 'both', undefined];

function checkRefuelling(document: Document): void {
  for (const [table, keys] of Object.entries(REFUELLING_KEYS)) {
    if (document.valueAt([table]) === undefined) continue;
    for (const key of keys.filter((each) => document.valueAt([table, each]) === undefined))
      document.harmlessError([table], `"${table}.${key}" is missing, so the game rejects this file.`);
  }
  if (!TANKER_TYPES.includes(document.valueAt(['tanker', 'type'])))
    document.harmlessError(['tanker', 'type'], '"tanker.type" must be "boom", "drogue" or "both".');
}

/** The angle of attack of greatest lift, at each Mach number. */
function liftPeaks({ rows, columns, values }: Table): number[] {
  return columns.map((_, column) => {
    const lift = (row: number): number => values[row * columns.length + column];
    return rows[rows.reduce((best, _alpha, row) => (lift(row) > lift(best) ? row : best), 0)];
  });
}

export function fixedWingOf(file: FixedWingFile): FixedWingDef {
  const { aircraft, flight_model: body, aero, articulation, prop, drone_limits: drone } = file;
  const { drag_polar: polar, limits, controls, tvc } = aero;
  return {
    kind: 'fixed-wing',
    name: aircraft.name,
    role: aircraft.type,
    engineType: aircraft.engine_type,
    hasFbw: aircraft.has_fbw,
    cruiseAltitudeM: aircraft.cruise_alt_m,
    droneLimits: drone
      ? {
          maxSpeedMps: drone.max_airspeed_mps,
          minSpeedMps: drone.min_airspeed_mps,
          maxBankRad: radians(drone.max_bank_deg),
          maxG: drone.max_g,
        }
      : null,
    leastLaunchMps: file.carrier.cat_min_m_s,
    massKg: body.mass_kg,
    fuelKg: body.fuel_kg,
    wingAreaM2: body.wing_area_m2,
    wingspanM: body.wingspan_m,
    chordM: body.mac_m,
    inertia: { roll: body.ixx_kg_m2, pitch: body.iyy_kg_m2, yaw: body.izz_kg_m2, product: body.ixz_kg_m2 },
    engineMomentum: body.engine_ang_momentum,
    clTable: aero.cl_table,
    cdTable: aero.cd_table ?? null,
    cdWave: aero.cd_wave ?? null,
    cd0: polar.cd0,
    k: polar.k,
    speedbrakeCd: polar.speedbrake_cd,
    speedbrakeCl: polar.speedbrake_cl,
    gearCd: polar.gear_cd,
    flaps: { dcl: aero.flaps.dcl, dcd: aero.flaps.dcd, alphaShiftDeg: aero.flaps.alpha_shift_deg },
    moments: momentsOf(aero.moments),
    limits: {
      alphaStallDeg: limits.alpha_stall_deg,
      maxG: limits.max_g_structural,
      minG: limits.min_g_structural,
      maxMach: limits.max_mach,
      alphaLimitDeg: limits.alpha_limit_deg,
      maxKeas: limits.max_keas,
    },
    controls: {
      elevatorRad: radians(controls.max_elevator_deg),
      elevatorDownRad: radians(controls.max_elevator_neg_deg ?? controls.max_elevator_deg),
      aileronRad: radians(controls.max_aileron_deg),
      rudderRad: radians(controls.max_rudder_deg),
    },
    nozzle: tvc
      ? {
          minRad: radians(tvc.min_angle_deg),
          maxRad: radians(tvc.max_angle_deg),
          slewRadS: radians(tvc.slew_rate_deg_s),
        }
      : null,
    transit: {
      gearS: articulation.gear_transit_s,
      flapS: articulation.flap_transit_s,
      speedbrakeS: articulation.speedbrake_transit_s,
      hookS: articulation.hook_transit_s,
      canopyS: articulation.canopy_transit_s,
    },
    sweep: file.wing_sweep ? sweepOf(file.wing_sweep) : null,
    engine: engineOf(file.engine),
    propeller: prop
      ? { rotation: prop.rotation, torqueFactor: prop.torque_factor, gyroFactor: prop.gyro_factor }
      : null,
  };
}

function momentsOf(moments: FixedWingFile['aero']['moments']): Moments {
  return {
    cm0: moments.cm0,
    cmAlpha: moments.cm_alpha,
    cmQ: moments.cm_q,
    cmDe: moments.cm_de,
    cmSpeedbrake: moments.cm_speedbrake,
    clBeta: moments.cl_beta,
    clP: moments.cl_p,
    clDa: moments.cl_da,
    clDr: moments.cl_dr,
    cnBeta: moments.cn_beta,
    cnR: moments.cn_r,
    cnDr: moments.cn_dr,
    cnDa: moments.cn_da,
    cmQTable: moments.cm_q_table ?? null,
    clPTable: moments.cl_p_table ?? null,
    cnRTable: moments.cn_r_table ?? null,
  };
}

function sweepOf(sweep: NonNullable<FixedWingFile['wing_sweep']>): WingSweep {
  const factors = ({ cl_scale, k_scale, cd0_delta }: typeof sweep.spread): SweepFactors => ({
    clScale: cl_scale,
    kScale: k_scale,
    cd0Delta: cd0_delta,
  });
  return {
    refDeg: sweep.ref_sweep_deg,
    minDeg: sweep.min_deg,
    maxDeg: sweep.max_deg,
    slewDegS: sweep.slew_rate_deg_s,
    schedule: sweep.schedule,
    spread: factors(sweep.spread),
    swept: factors(sweep.swept),
  };
}

function engineOf(engine: FixedWingFile['engine']): Engine {
  const metres = (km?: number): number | null => (km === undefined ? null : km * 1000);
  return {
    idleFlowKgS: engine.fuel_flow_idle_kg_s,
    milFlowKgS: engine.fuel_flow_mil_kg_s,
    abFlowKgS: engine.fuel_flow_ab_kg_s,
    spoolTimeS: engine.spool_time_s,
    count: engine.engine_count,
    yawArmFraction: engine.engine_yaw_arm_frac,
    abMinMach: engine.ab_min_mach ?? null,
    abMaxAltitudeM: metres(engine.ab_max_alt_km),
    flameoutAltitudeM: metres(engine.flameout_alt_km),
    relightMinMps: engine.relight_min_mps,
    compressorStall: engine.compressor_stall,
    surgeMarginDeg: engine.surge_alpha_margin_deg,
    milThrust: engine.mil_thrust,
    abThrust: engine.ab_thrust ?? null,
    idleThrust: engine.idle_thrust ?? null,
  };
}
