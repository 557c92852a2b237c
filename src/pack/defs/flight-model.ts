import type { Source } from '../files/problem';
import type { SpacecraftDef } from './ship';

/** A function of one variable. Breakpoints ascend. */
export interface Curve {
  readonly breakpoints: readonly number[];
  readonly values: readonly number[];
}

/** A function of two variables: `values[row * columns.length + column]`. Both axes ascend. */
export interface Table {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly values: readonly number[];
}

/** Derivatives are per radian. `cl` is the rolling moment here, not lift. */
export interface Moments {
  readonly cm0: number;
  readonly cmAlpha: number;
  readonly cmQ: number;
  readonly cmDe: number;
  readonly cmSpeedbrake: number;
  readonly clBeta: number;
  readonly clP: number;
  readonly clDa: number;
  readonly clDr: number;
  readonly cnBeta: number;
  readonly cnR: number;
  readonly cnDr: number;
  readonly cnDa: number;
  /** Functions of the angle of attack in degrees, each replacing its scalar. */
  readonly cmQTable: Curve | null;
  readonly clPTable: Curve | null;
  readonly cnRTable: Curve | null;
}

export interface SweepFactors {
  readonly clScale: number;
  readonly kScale: number;
  readonly cd0Delta: number;
}

export interface WingSweep {
  readonly refDeg: number;
  readonly minDeg: number;
  readonly maxDeg: number;
  readonly slewDegS: number;
  /** Mach to commanded sweep in degrees. */
  readonly schedule: Curve;
  readonly spread: SweepFactors;
  readonly swept: SweepFactors;
}

/** All engines together. Thrust tables have Mach as the row and metres as the column, and give newtons. */
export interface Engine {
  readonly idleFlowKgS: number;
  readonly milFlowKgS: number;
  readonly abFlowKgS: number;
  readonly spoolTimeS: number;
  readonly count: number;
  readonly yawArmFraction: number;
  readonly abMinMach: number | null;
  readonly abMaxAltitudeM: number | null;
  readonly flameoutAltitudeM: number | null;
  readonly relightMinMps: number;
  readonly compressorStall: boolean;
  readonly surgeMarginDeg: number;
  readonly milThrust: Table;
  readonly abThrust: Table | null;
  readonly idleThrust: Table | null;
}

/** The angle of attack stays in degrees, because the tables and the limiter's gains are written in them. */
export interface FixedWingDef {
  readonly kind: 'fixed-wing';
  readonly name: string;
  /** Such as `fighter` or `trainer`. No effect on physics. */
  readonly role: string;
  readonly engineType: 'turbojet' | 'turbofan' | 'turboprop' | 'piston';
  readonly hasFbw: boolean;
  readonly cruiseAltitudeM: number;

  /** Without fuel. */
  readonly massKg: number;
  readonly fuelKg: number;
  readonly wingAreaM2: number;
  readonly wingspanM: number;
  readonly chordM: number;
  /** kg·m²; `product` couples roll and yaw. */
  readonly inertia: {
    readonly roll: number;
    readonly pitch: number;
    readonly yaw: number;
    readonly product: number;
  };
  /** N·m·s. */
  readonly engineMomentum: number;

  /** The row is the angle of attack in degrees, the column Mach. */
  readonly clTable: Table;
  readonly cdTable: Table | null;
  /** By Mach. */
  readonly cdWave: Curve | null;
  readonly cd0: number;
  readonly k: number;
  readonly speedbrakeCd: number;
  readonly speedbrakeCl: number;
  readonly gearCd: number;
  readonly flaps: { readonly dcl: number; readonly dcd: number; readonly alphaShiftDeg: number };
  readonly moments: Moments;
  /** `alphaLimitDeg` and `maxKeas` are 0 when off. */
  readonly limits: {
    readonly alphaStallDeg: number;
    readonly maxG: number;
    readonly minG: number;
    readonly maxMach: number;
    readonly alphaLimitDeg: number;
    readonly maxKeas: number;
  };
  /** Travel at full input; all are positive. */
  readonly controls: {
    readonly elevatorRad: number;
    readonly elevatorDownRad: number;
    readonly aileronRad: number;
    readonly rudderRad: number;
  };
  readonly nozzle: { readonly minRad: number; readonly maxRad: number; readonly slewRadS: number } | null;
  /** Seconds for full travel; 0 is instant. */
  readonly transit: {
    readonly gearS: number;
    readonly flapS: number;
    readonly speedbrakeS: number;
    readonly hookS: number;
    readonly canopyS: number;
  };
  readonly sweep: WingSweep | null;
  readonly engine: Engine;
  readonly propeller: {
    readonly rotation: 'cw' | 'ccw' | 'contra';
    readonly torqueFactor: number;
    readonly gyroFactor: number;
  } | null;
}

/** A ship: it keeps to the surface. */
export interface VesselDef {
  readonly kind: 'vessel';
  readonly name: string;
  readonly maxSpeedMps: number;
  readonly turnRateRadS: number;
}

export type FlightModelDef = FixedWingDef | VesselDef | SpacecraftDef;

/** One `[[expect]]` row of a `.expect.toml` file: a published performance figure. */
export interface FigureDef {
  readonly source: Source;
  /** As written: an unknown metric fails its row, not the file. */
  readonly metric: string;
  readonly altitudeM: number;
  /** 0 is the model's mass with full fuel. */
  readonly massKg: number;
  readonly payloadKg: number;
  readonly payloadCd0: number;
  readonly afterburner: boolean;
  /** 0 leaves the speed free. */
  readonly mach: number;
  readonly loadFactor: number;
  readonly expected: number;
  readonly tolerance: number;
}
