import * as z from 'zod';
import { clamp } from '../../math';
import {
  CATEGORIES,
  type Category,
  type DamageLevelDef,
  type EntityDef,
  type SubsystemDef,
  type SubsystemName,
} from '../defs';
import { type Document, format } from '../text/document';
import { didYouMean } from '../text/near-name';
import { filledText, flag, fraction, nonNegative, positive } from '../text/schema';
import { parseToml } from '../text/syntax';
import { checkCrew, checkTurrets, seatOf, seatSchema, turretOf, turretSchema } from './crew';
import { type Declared, declared, definitionId, forEachRepeat } from './ids';
import { checkShip, shipOf, shipSchema } from './ship';

/** An entity that still names its flight model, sensors and stores. */
export interface EntitySpec extends Omit<EntityDef, 'flightModel' | 'namedModel' | 'sensors' | 'hardpoints'> {
  readonly flightModel: string;
  readonly sensors: readonly string[];
  readonly hardpoints: readonly { slot: number; allowed: readonly string[]; default: string }[];
}

const DEFAULT_RADIUS_M: Readonly<Record<Category, number>> = {
  air_vehicle: 8,
  player: 8,
  ground_vehicle: 15,
  naval_vehicle: 15,
  structure: 15,
  projectile: 0,
  effect: 0,
};

const asset = z.string().default('');
const magazine = z
  .int()
  .default(0)
  .transform((count) => clamp(count, 0, 65_535));
const signature = positive.max(100).default(1);
const factor = z
  .number()
  .default(1)
  .transform((value) => clamp(value, 0, 1));

const damageLevel = z.object({
  hp_fraction: positive.max(1),
  visual_effect: z.string().default(''),
  thrust_factor: factor,
  control_factor: factor,
  avionics_failure: flag,
});

const subsystem = z.object({ hp: nonNegative.default(0), weight: nonNegative.default(1) }).optional();

const subsystems = z.object({
  engine_left: subsystem,
  engine_right: subsystem,
  engine: subsystem,
  controls: subsystem,
  hydraulics: subsystem,
  avionics: subsystem,
  fuel: subsystem,
} satisfies Record<SubsystemName, unknown>);

export const entitySchema = z.object({
  entity: z.object({
    id: definitionId,
    name: z.string(),
    category: z.enum(CATEGORIES),
    max_hp: positive,
    mesh: asset,
    cockpit: asset,
    mesh_variant: z.string().default(''),
    flight_model: asset,
    ai_script: asset,
    manual: asset,
    sensors: z.array(filledText.toLowerCase()).default([]),
    collision_radius_m: nonNegative.default(0),
    chaff_count: magazine,
    flare_count: magazine,
    projectile_kind: z.enum(['missile', 'bomb', 'rocket']).optional(),
    accepts_landings: flag,
    ai_avoid: flag,
    referee: flag,
  }),
  signatures: z
    .strictObject({ rcs: signature, ir: signature, visual: signature, laser: signature })
    .prefault({}),
  ai: z.strictObject({ skill: fraction.default(0.5), reaction: fraction.default(0.5) }).prefault({}),
  classic: z.object({ damage_mesh: asset }).prefault({}),
  damage: z
    .object({
      light: damageLevel,
      heavy: damageLevel,
      critical: damageLevel,
      subsystems: subsystems.prefault({}),
    })
    .optional(),
  hardpoints: z
    .array(
      z.object({
        slot: z.int().min(0),
        allowed: z.array(filledText.toLowerCase()).min(1),
        default: z.string().toLowerCase(),
      }),
    )
    .default([]),
  crew: z.array(seatSchema).default([]),
  turrets: z.array(turretSchema).default([]),
  deck: z
    .object({
      length_m: positive,
      width_m: positive,
      height_m: nonNegative,
      cat_start_x_m: z.number().default(30),
      cat_stroke_m: positive.default(100),
      cat_end_speed_mps: positive.default(75),
      wire_x_m: z.number().default(-110),
      wire_zone_m: positive.default(40),
      max_trap_speed_mps: positive.default(80),
    })
    .optional(),
  ship: shipSchema.optional(),
});

export const readEntity = format<Declared<EntitySpec>>(parseToml, (document) => {
  const file = document.read(entitySchema);
  if (!file) return null;
  const spec = entitySpecOf(file);
  if (file.entity.projectile_kind && spec.category !== 'projectile') {
    document.error(['entity', 'projectile_kind'], 'projectile_kind is only for the category "projectile".');
  }
  if (spec.deck && !spec.acceptsLandings) document.error(['deck'], 'A [deck] needs accepts_landings = true.');
  forEachRepeat(spec.sensors, (id, index) => {
    document.error(['entity', 'sensors', index], `The sensor "${id}" is listed twice.`);
  });
  checkStations(document, spec);
  if (spec.ship) checkShip(document, spec.ship, spec.subsystems);
  referToOthers(document, spec);
  return declared(document, 'entity', spec);
});

export function entitySpecOf(file: z.output<typeof entitySchema>): EntitySpec {
  const { entity, damage, deck } = file;
  return {
    id: entity.id,
    name: entity.name,
    category: entity.category,
    maxHp: entity.max_hp,
    mesh: entity.mesh,
    cockpit: entity.cockpit,
    damageMesh: file.classic.damage_mesh,
    meshVariant: entity.mesh_variant,
    manual: entity.manual,
    aiScript: entity.ai_script,
    flightModel: entity.flight_model,
    sensors: entity.sensors,
    collisionRadiusM: entity.collision_radius_m || DEFAULT_RADIUS_M[entity.category],
    chaffCount: entity.chaff_count,
    flareCount: entity.flare_count,
    projectileKind: entity.projectile_kind ?? 'missile',
    acceptsLandings: entity.accepts_landings,
    signatures: file.signatures,
    ...file.ai,
    damageLevels: damage ? [damage.light, damage.heavy, damage.critical].map(damageLevelOf) : [],
    subsystems: damage ? subsystemsOf(damage.subsystems) : [],
    hardpoints: file.hardpoints,
    crew: file.crew.map(seatOf),
    turrets: file.turrets.map(turretOf),
    deck: deck
      ? {
          lengthM: deck.length_m,
          widthM: deck.width_m,
          heightM: deck.height_m,
          catapultStartM: deck.cat_start_x_m,
          strokeM: deck.cat_stroke_m,
          launchMps: deck.cat_end_speed_mps,
          wireM: deck.wire_x_m,
          wireZoneM: deck.wire_zone_m,
          maxTrapMps: deck.max_trap_speed_mps,
        }
      : null,
    aiAvoid: entity.ai_avoid,
    referee: entity.referee,
    ship: file.ship ? shipOf(file.ship) : null,
  };
}

function damageLevelOf(level: z.output<typeof damageLevel>): DamageLevelDef {
  return {
    hpFraction: level.hp_fraction,
    visualEffect: level.visual_effect,
    thrustFactor: level.thrust_factor,
    controlFactor: level.control_factor,
    avionicsFailure: level.avionics_failure,
  };
}

function subsystemsOf(pools: z.output<typeof subsystems>): SubsystemDef[] {
  return subsystems.keyof().options.flatMap((name) => (pools[name]?.hp ? [{ name, ...pools[name] }] : []));
}

function checkStations(document: Document, { hardpoints, crew, turrets }: EntitySpec): void {
  const slots = hardpoints.map(({ slot }) => slot);
  forEachRepeat(slots, (slot, index) => {
    document.error(['hardpoints', index, 'slot'], `Two hardpoints have slot ${slot}.`);
  });
  hardpoints.forEach(({ allowed, default: store }, index) => {
    if (!store || allowed.includes(store)) return;
    const message = `The default store "${store}" is not in "allowed".${didYouMean(store, allowed)}`;
    document.error(['hardpoints', index, 'default'], message);
  });
  checkTurrets(document, turrets, new Set(slots));
  checkCrew(document, crew, turrets, new Set(slots));
}

function referToOthers(document: Document, spec: EntitySpec): void {
  document.refer('model', spec.mesh, ['entity', 'mesh'], 'A plain shape is drawn.');
  document.refer('model', spec.cockpit, ['entity', 'cockpit'], 'The flight is unaffected.', 'note');
  document.refer('model', spec.damageMesh, ['classic', 'damage_mesh'], 'The flight is unaffected.', 'note');
  document.refer(
    'flight model',
    spec.flightModel,
    ['entity', 'flight_model'],
    'It flies as builtin:trainer.',
  );
  document.refer('script', spec.aiScript, ['entity', 'ai_script'], 'The type has no default controller.');
  spec.sensors.forEach((id, index) =>
    document.refer('sensor', id, ['entity', 'sensors', index], 'It is skipped.'),
  );
  spec.hardpoints.forEach(({ allowed, default: store }, index) => {
    document.refer('weapon', store, ['hardpoints', index, 'default'], 'The station is empty.');
    allowed.forEach((id, choice) => {
      if (id !== store)
        document.refer('weapon', id, ['hardpoints', index, 'allowed', choice], 'It cannot be loaded.');
    });
  });
}
