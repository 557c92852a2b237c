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

/** All engines together. */
export interface PlainEngine {
  readonly idleFlowKgS: number;
  readonly milFlowKgS: number;
  readonly spoolTimeS: number;
  readonly count: number;
  readonly flameoutAltitudeM: number | null;
  readonly relightMinMps: number;
}

/** Thrust tables have Mach as the row and metres as the column, and give newtons. */
export interface Engine extends PlainEngine {
  readonly abFlowKgS: number;
  readonly yawArmFraction: number;
  readonly abMinMach: number | null;
  readonly abMaxAltitudeM: number | null;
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
  /** Each is 0 when off. */
  readonly droneLimits: {
    readonly maxSpeedMps: number;
    readonly minSpeedMps: number;
    readonly maxBankRad: number;
    readonly maxG: number;
  } | null;
  /** The end speed that it needs of a catapult. */
  readonly leastLaunchMps: number;
  readonly engine: Engine;
  readonly propeller: {
    readonly rotation: 'cw' | 'ccw' | 'contra';
    readonly torqueFactor: number;
    readonly gyroFactor: number;
  } | null;
}

/** What each of the game's models without a wing has. */
export interface BodyDef {
  readonly name: string;
  /** Without fuel. */
  readonly massKg: number;
  readonly fuelKg: number;
  /** kg·m². */
  readonly inertia: { readonly roll: number; readonly pitch: number; readonly yaw: number };
  /** For the gear's full travel. */
  readonly gearS: number;
}

interface RotorsDef extends BodyDef {
  /** Of all rotors together, at sea level. */
  readonly maxThrustN: number;
  readonly yawMomentNm: number;
  /** Full stick settles at its inverse, in radians a second. */
  readonly dampingS: number;
  readonly frameCd: number;
  readonly frameAreaM2: number;
  /** A multirotor has one for each rotor. */
  readonly engine: PlainEngine;
}

export interface HelicopterDef extends RotorsDef {
  readonly kind: 'helicopter';
  readonly rotorRadiusM: number;
  readonly cyclicMomentNm: number;
  readonly flapbackNmPerMps: number;
  readonly torqueFactor: number;
  /** The share by which thrust rises on the ground, and from `translationalLiftMps` on. */
  readonly groundEffect: number;
  readonly translationalLift: number;
  readonly translationalLiftMps: number;
  readonly autorotationCd: number;
}

export interface MultirotorDef extends RotorsDef {
  readonly kind: 'multirotor';
  readonly armM: number;
  /** The share of one rotor's thrust that full stick moves. */
  readonly authority: number;
}

export type RotorcraftDef = HelicopterDef | MultirotorDef;

export interface BallisticDef extends BodyDef {
  readonly kind: 'ballistic';
  readonly thrustN: number;
  readonly burnS: number;
  readonly cd0: number;
  readonly areaM2: number;
  readonly chordM: number;
}

/** A ship: it keeps to the surface. */
export interface VesselDef extends BodyDef {
  readonly kind: 'vessel';
  readonly maxThrustN: number;
  readonly maxSpeedMps: number;
  readonly turnRateRadS: number;
  /** The speed from which the rudder has its full effect. */
  readonly steerageMps: number;
  readonly engine: PlainEngine;
}

export type FlightModelDef = FixedWingDef | RotorcraftDef | BallisticDef | VesselDef | SpacecraftDef;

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
