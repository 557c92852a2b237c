// What a .sortie file holds. Every released version must open here, so a new field has a default that means what
// the older files did. Any change also takes a new version, which an older Sortie refuses, and a fixture.
import * as z from 'zod';
import { byAxis, TICKS_PER_SECOND } from '../../math';
import { SHIP_ROLES } from '../../pack/defs/ship';
import type { WorldEvent } from '../../sim';
import { FIX_WIDTH } from '../flight-log/flight-log';
import type { EntityInfo, SceneInfo } from '../recording/frame';
import { MAX_RUN_SECONDS } from '../spec';
import { RUN_SPEC_SCHEMA } from '../spec-schema';

const [text, number] = [z.string(), z.number()];
const whole = z.int().min(0);
const tick = whole.max(MAX_RUN_SECONDS * TICKS_PER_SECOND);
const vector = z.object(byAxis(number, number, number));
const range = z.tuple([number, number]);
const source = z.object({ pack: text, path: text, line: whole }).nullable();
const stack = z
  .array(z.object({ pack: text, path: text, line: whole, name: text }))
  .readonly()
  .optional();
const outcome = z.enum(['success', 'failure']);
const match = z.object({
  winner: text.nullable(),
  scores: z.array(z.object({ side: text, score: number })).readonly(),
});
const cause = z.enum([
  'gun',
  'missile',
  'rocket',
  'bomb',
  'blast',
  'terrain',
  'collision',
  'over-g',
  'removed',
  'ejected',
  'departed',
  'spent',
]);
const [entity, someone] = [whole, whole.nullable()];

function eventOf<Kind extends string, Details extends z.ZodRawShape>(kind: Kind, details: Details) {
  return z.object({ kind: z.literal(kind), tick, ...details });
}

/** The events that a track is shown with. The rest, such as contacts, come back with a rerun. */
const event = z.discriminatedUnion('kind', [
  eventOf('log', { entity: someone, level: z.enum(['print', 'warn', 'error']), text, source, stack }),
  eventOf('spawn', { entity }),
  eventOf('death', { entity, cause, by: someone, position: vector, velocity: vector }),
  eventOf('hit', { entity, cause, by: someone, damage: number }),
  eventOf('round', { entity, from: vector, to: vector, hit: someone }),
  eventOf('launch', { entity, projectile: whole, weapon: text, target: someone }),
  eventOf('blast', { entity: someone, position: vector, radiusM: number }),
  eventOf('outcome', { outcome, match: match.optional() }),
  eventOf('clearance', { entity, airport: text, clearance: text }),
  eventOf('radio', { entity: someone, speaker: text, text }),
  eventOf('switch', { entity, what: z.enum(['task', 'mode']), from: text, to: text, reason: text, source }),
]) satisfies z.ZodType<WorldEvent>;

const STORED_KINDS = new Set<string>(event.options.map((option) => option.shape.kind.value));

export function isStored(each: WorldEvent): each is z.infer<typeof event> {
  return STORED_KINDS.has(each.kind);
}

const scene = z.object({
  title: text,
  origin: z.object({ latDeg: number, lonDeg: number, altitudeM: number }),
  sides: z.array(text).readonly(),
  runways: z
    .array(
      z.object({
        airport: text,
        name: text,
        centre: vector,
        headingDeg: number,
        lengthM: number,
        widthM: number,
        surface: text,
      }),
    )
    .readonly(),
  zones: z
    .array(
      z.object({
        id: text,
        faction: whole,
        outline: z.array(z.object({ x: number, z: number })).readonly(),
        floorM: number,
        ceilingM: number,
      }),
    )
    .readonly(),
  space: z.boolean().optional(),
}) satisfies z.ZodType<SceneInfo>;

const info = z.object({
  id: whole,
  index: whole,
  name: text,
  type: text,
  typeName: text,
  category: text,
  projectileKind: z.enum(['missile', 'rocket', 'bomb']).nullable(),
  parent: someone,
  faction: whole,
  maxHp: number,
  radiusM: number,
  mesh: text,
  meshVariant: text,
  signatures: z.object({ rcs: number, ir: number, visual: number, laser: number }),
  turrets: z
    .array(
      z.object({
        position: vector,
        orientation: vector.extend({ w: number }),
        azimuth: range.readonly(),
        elevation: range.readonly(),
      }),
    )
    .readonly(),
  ship: z
    .object({
      role: z.enum(SHIP_ROLES),
      lengthM: number,
      nozzles: z.array(z.object({ position: vector, radiusM: number })).readonly(),
      bays: z
        .array(
          z.object({ id: text, path: z.array(vector).min(2).readonly(), radiusM: number, doorS: number }),
        )
        .readonly(),
    })
    .optional(),
  referee: z.boolean().optional(),
  spawnTick: tick,
}) satisfies z.ZodType<Omit<EntityInfo, 'death'>>;

const pack = z.object({
  id: text,
  bundled: z.boolean(),
  loose: z.boolean(),
  /** Each script, definition and mission that the run read, whole, by path. */
  texts: z.record(text, text),
  /** The hash of each terrain tile that it read, and of each model that it showed, by path. */
  hashes: z.record(text, text),
});

export const REPLAY_SCHEMA = z.object({
  spec: RUN_SPEC_SCHEMA,
  /** In the order in which they were loaded. */
  packs: z.array(pack),
  ticks: tick,
  outcome: outcome.nullable(),
  hash: text,
  /** Sixteen bits of the run's hash after each tick. */
  checkpoints: z.array(whole),
  track: z.object({
    scene,
    hour: number,
    weather: text,
    /** A list for each column of a fix, holding each value's change from the last; null is unknown. */
    trails: z.array(
      z.object({ info, columns: z.array(z.array(number.nullable()).min(1)).length(FIX_WIDTH) }),
    ),
    events: z.array(event),
  }),
});

export type StoredReplay = z.infer<typeof REPLAY_SCHEMA>;
export type StoredPack = z.infer<typeof pack>;
