import * as z from 'zod';
import { radians } from '../../math';
import type { FigureDef, FlightModelDef, SpacecraftDef } from '../defs';
import { type Document, format } from '../text/document';
import { nonNegative, positive } from '../text/schema';
import { parseToml } from '../text/syntax';
import { readFixedWing } from './fixed-wing';
import { readBallistic, readHelicopter, readMultirotor, readVessel } from './wingless';

const TYPE = ['aircraft', 'type'];

/** `[aircraft] type` picks the schema. */
export const readFlightModel = format<FlightModelDef>(parseToml, (document) => {
  const type = document.valueAt(TYPE);
  switch (type) {
    case 'helicopter':
      return readHelicopter(document);
    case 'multirotor':
      return readMultirotor(document);
    case 'ballistic':
      return readBallistic(document);
    case 'vessel':
      return readVessel(document);
    case 'spacecraft':
      return readSpacecraft(document);
    default:
      return readFixedWing(document);
  }
});

const speed = nonNegative.max(10_000);
const rate = nonNegative.max(720);

const spacecraftSchema = z.object({
  aircraft: z.object({ name: z.string(), type: z.literal('spacecraft') }),
  thrust: z.object({
    max_speed_mps: speed,
    reverse_speed_mps: speed.default(0),
    side_speed_mps: speed.default(0),
    response_s: positive,
  }),
  turning: z.object({ pitch_deg_s: rate, yaw_deg_s: rate, roll_deg_s: rate, response_s: positive }),
  afterburner: z.object({ speed_mps: speed, burn_s: positive, recharge_s: positive }).optional(),
});

function readSpacecraft(document: Document): SpacecraftDef | null {
  const file = document.read(spacecraftSchema);
  if (!file) return null;
  const { thrust, turning, afterburner } = file;
  if (afterburner && afterburner.speed_mps <= thrust.max_speed_mps)
    document.error(['afterburner', 'speed_mps'], "The afterburner's speed_mps must be above max_speed_mps.");
  return {
    kind: 'spacecraft',
    name: file.aircraft.name,
    maxSpeedMps: thrust.max_speed_mps,
    reverseSpeedMps: thrust.reverse_speed_mps,
    sideSpeedMps: thrust.side_speed_mps,
    responseS: thrust.response_s,
    pitchRateRadS: radians(turning.pitch_deg_s),
    yawRateRadS: radians(turning.yaw_deg_s),
    rollRateRadS: radians(turning.roll_deg_s),
    turnResponseS: turning.response_s,
    afterburner: afterburner
      ? { speedMps: afterburner.speed_mps, burnS: afterburner.burn_s, rechargeS: afterburner.recharge_s }
      : null,
  };
}

const zero = z.number().default(0);

const row = z.object({
  metric: z.string(),
  altitude_m: zero,
  mass_kg: nonNegative.default(0),
  payload_kg: zero,
  payload_cd0: zero,
  afterburner: z.boolean().default(true),
  mach: zero,
  load_factor: zero,
  expected: zero,
  tolerance: nonNegative.default(0.05),
});

const figuresSchema = z.object({ expect: z.array(row).min(1) });

/** Reads a `.expect.toml` file. */
export const readFigures = format<readonly FigureDef[]>(
  parseToml,
  (document) =>
    document.read(figuresSchema)?.expect.map((figure, index) => ({
      source: document.place(['expect', index, 'metric']),
      metric: figure.metric,
      altitudeM: figure.altitude_m,
      massKg: figure.mass_kg,
      payloadKg: figure.payload_kg,
      payloadCd0: figure.payload_cd0,
      afterburner: figure.afterburner,
      mach: figure.mach,
      loadFactor: figure.load_factor,
      expected: figure.expected,
      tolerance: figure.tolerance,
    })) ?? null,
);
