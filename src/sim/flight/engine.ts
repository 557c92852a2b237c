import { clamp, lerp, TICK_S, TICKS_PER_SECOND } from '../../math';
import type { Engine, FixedWingDef, PlainEngine } from '../../pack';
import { readTable } from './table';

/** The state of all engines together. */
export interface Powerplant {
  /** 0..1: the throttle, lagging. */
  spool: number;
  lit: boolean;
  flamedOut: boolean;
  /** Left of a compressor surge. */
  surgeTicks: number;
}

/** What the engines breathe. */
export interface Intake {
  readonly airspeedMps: number;
  readonly mach: number;
  readonly altitudeM: number;
  readonly alphaDeg: number;
}

// The margins keep an engine from flickering at the edge of its envelope.
const AFTERBURNER_MACH_MARGIN = 0.02;
const AFTERBURNER_ALTITUDE_MARGIN_M = 300;
const RELIGHT_MARGIN_M = 500;
const SURGE_TICKS = 2 * TICKS_PER_SECOND;

export function idlePowerplant(): Powerplant {
  return { spool: 0, lit: false, flamedOut: false, surgeTicks: 0 };
}

function afterburnerCanBurn(engine: Engine, lit: boolean, { mach, altitudeM }: Intake): boolean {
  const side = lit ? -1 : 1;
  return (
    engine.abThrust !== null &&
    (engine.abMinMach === null || mach >= engine.abMinMach + side * AFTERBURNER_MACH_MARGIN) &&
    (engine.abMaxAltitudeM === null ||
      altitudeM <= engine.abMaxAltitudeM - side * AFTERBURNER_ALTITUDE_MARGIN_M)
  );
}

/** Advances by a tick what every engine has: its spool, and whether it burns. */
export function runPlainEngine(
  engine: PlainEngine,
  plant: Powerplant,
  throttle: number,
  fuelKg: number,
  intake: Pick<Intake, 'altitudeM' | 'airspeedMps'>,
): void {
  const { altitudeM } = intake;
  plant.spool =
    engine.spoolTimeS > 0
      ? clamp(plant.spool + ((throttle - plant.spool) * TICK_S) / engine.spoolTimeS, 0, 1)
      : clamp(throttle, 0, 1);
  const ceilingM = engine.flameoutAltitudeM ?? Infinity;
  if ((fuelKg <= 0 && engine.milFlowKgS > 0) || altitudeM > ceilingM) plant.flamedOut = true;
  else if (intake.airspeedMps >= engine.relightMinMps && altitudeM <= ceilingM - RELIGHT_MARGIN_M)
    plant.flamedOut = false;
}

/** Advances the engines by a tick, and gives their thrust in newtons before any battle damage. */
export function runEngines(
  { engine, limits }: FixedWingDef,
  plant: Powerplant,
  throttle: number,
  afterburner: boolean,
  fuelKg: number,
  intake: Intake,
): number {
  const { mach, altitudeM } = intake;
  runPlainEngine(engine, plant, throttle, fuelKg, intake);
  plant.lit = afterburner && afterburnerCanBurn(engine, plant.lit, intake);

  const starved = intake.alphaDeg > limits.alphaStallDeg + engine.surgeMarginDeg;
  if (engine.compressorStall && starved && plant.spool > 0.5) plant.surgeTicks = SURGE_TICKS;
  else if (plant.surgeTicks > 0) plant.surgeTicks--;

  if (plant.flamedOut || plant.surgeTicks > 0) return 0;
  if (plant.lit && engine.abThrust) return readTable(engine.abThrust, mach, altitudeM);
  const idle = engine.idleThrust ? readTable(engine.idleThrust, mach, altitudeM) : 0;
  return lerp(idle, readTable(engine.milThrust, mach, altitudeM), plant.spool);
}

export function plainFuelFlowKgS(engine: PlainEngine, plant: Powerplant): number {
  return lerp(engine.idleFlowKgS, engine.milFlowKgS, plant.spool);
}

export function fuelFlowKgS(engine: Engine, plant: Powerplant): number {
  return plant.lit ? engine.abFlowKgS : plainFuelFlowKgS(engine, plant);
}
