// A run's spec as a file or a link stores it. Later versions may add to it, and must keep reading all of this.
import * as z from 'zod';
import { RULE_SET_NAMES } from '../pack/defs/mission';
import { MAX_RUN_SECONDS, MAX_START, type RunSpec } from './spec';

// Zod would otherwise try `new Function`, which the page's content-security policy reports.
z.config({ jitless: true });

const whole = z.int().min(0);
const signed = z.number().min(-1).max(1);
const lever = z.number().min(0).max(1);

/** What a person can do with the stick, the levers and the buttons. */
const stick = z
  .object({
    elevator: signed,
    aileron: signed,
    rudder: signed,
    throttle: lever,
    speedbrake: lever,
    flaps: lever,
    wheelBrake: lever,
    afterburner: z.boolean(),
    gearDown: z.boolean(),
    trigger: z.boolean(),
    release: z.boolean(),
    weaponStation: whole.max(254).nullable(),
    countermeasures: z.boolean(),
    jamming: z.boolean(),
    sideThrust: signed,
    verticalThrust: signed,
  })
  .partial();

const input = z.discriminatedUnion('kind', [
  z.object({ tick: whole, kind: z.literal('param'), name: z.string(), value: z.number() }),
  z.object({ tick: whole, kind: z.literal('command'), line: z.string() }),
  z.object({ tick: whole, kind: z.literal('controller'), entity: whole, line: z.string() }),
  z.object({ tick: whole, kind: z.literal('stick'), entity: whole, controls: stick.nullable() }),
  z.object({ tick: whole, kind: z.literal('edit'), pack: z.string(), path: z.string(), text: z.string() }),
]);

export const RUN_SPEC_SCHEMA: z.ZodType<RunSpec> = z.object({
  mission: z.string(),
  seed: whole.max(0xffffffff),
  // Version 1 has only the mission as written.
  start: whole.max(MAX_START).default(0),
  strict: z.boolean(),
  // Version 1 has no rule sets.
  rules: z.enum(RULE_SET_NAMES).default('published'),
  case: z.string().optional(),
  seconds: z.number().positive().max(MAX_RUN_SECONDS),
  settings: z
    .object({
      difficulty: z.enum(['cadet', 'pilot', 'ace', 'none']),
      sensorHz: z.number().min(1).max(60),
      terrainMasking: z.boolean(),
      friendlyFire: z.boolean(),
      crashDamage: z.boolean(),
      atc: z.boolean(),
      players: z.boolean(),
      parkedPlayer: z.enum(['take-off', 'airborne', 'as-written']),
    })
    .partial(),
  ai: z.record(z.string(), z.string()),
  version1: z.boolean().optional(),
  params: z.record(z.string(), z.number()),
  inputs: z
    .array(input)
    .refine(
      (all) => all.every((each, place) => place === 0 || all[place - 1].tick <= each.tick),
      'Inputs must be in tick order',
    ),
});
