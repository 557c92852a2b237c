// What the game has with no pack loaded, under `builtin:` ids: these entities, and their `weapons` and
// `flight-models`. Every catalog starts from them.
import type * as z from 'zod';
import type { Category, EntityDef, WeaponDef } from '../defs';
import { entitySchema, type EntitySpec, entitySpecOf } from '../formats/entity';
import { BUILTIN_EYEBALL, BUILTIN_WEAPONS } from './weapons';

type EntityFile = z.input<typeof entitySchema>;
type Extras = Partial<Omit<EntityFile, 'entity'>> & { entity?: Partial<EntityFile['entity']> };

const DAMAGE = {
  light: { hp_fraction: 0.66, visual_effect: 'smoke_light' },
  heavy: { hp_fraction: 0.33, visual_effect: 'smoke_heavy' },
  critical: { hp_fraction: 0.12, visual_effect: 'fire' },
};

function entity(
  id: string,
  name: string,
  category: Category,
  [hp, radiusM]: readonly number[],
  [rcs, ir, visual]: readonly number[],
  extras: Extras = {},
): EntitySpec {
  const file = entitySchema.parse({
    damage: DAMAGE,
    ...extras,
    entity: {
      id: `builtin:${id}`,
      name,
      category,
      max_hp: hp,
      collision_radius_m: radiusM,
      ...extras.entity,
    },
  });
  // Set afterwards, because the carrier is louder than a pack's entity may be.
  return { ...entitySpecOf(file), signatures: { rcs, ir, visual, laser: 1 } };
}

function stations(...stores: string[]): EntityFile['hardpoints'] {
  return stores.map((store, slot) => ({ slot, allowed: [store], default: store }));
}

export const BUILTIN_ENTITIES: readonly EntitySpec[] = [
  entity('debug-entity', 'Debug aircraft', 'air_vehicle', [100, 8], [1, 1, 1], {
    hardpoints: stations(...BUILTIN_WEAPONS.map(({ id }) => id)),
  }),
  entity('bomber', 'Bomber', 'air_vehicle', [600, 14], [4, 2, 2], {
    hardpoints: stations('builtin:bomb', 'builtin:cannon'),
    crew: [
      { role: 'pilot', capabilities: ['fly', 'fire', 'radar', 'countermeasures'], stations: [0] },
      { role: 'tail gunner', capabilities: ['fire'], turret: 'tail', bot: 'builtin:gunner' },
    ],
    turrets: [
      {
        id: 'tail',
        mount_orient: [0, 1, 0, 0],
        az_min_deg: -80,
        az_max_deg: 80,
        el_min_deg: -10,
        el_max_deg: 80,
        slew_rate_deg_s: 70,
        stations: [1],
      },
    ],
  }),
  entity('helicopter', 'Helicopter', 'air_vehicle', [120, 9], [4, 6, 6], {
    entity: { flight_model: 'builtin:helicopter' },
  }),
  entity('multirotor', 'Multirotor', 'air_vehicle', [10, 1], [0.05, 0.3, 0.5], {
    entity: { flight_model: 'builtin:multirotor' },
  }),
  entity('ground-vehicle', 'Ground vehicle', 'ground_vehicle', [200, 8], [5, 3, 2]),
  entity('sam-site', 'SAM site', 'ground_vehicle', [150, 10], [3, 2, 2], {
    entity: { sensors: ['builtin:sam-radar'] },
    hardpoints: stations('builtin:sarh-missile'),
  }),
  entity('aaa', 'Anti-aircraft gun', 'ground_vehicle', [120, 8], [2, 2, 2], {
    hardpoints: stations('builtin:cannon'),
  }),
  entity('static-target', 'Static target', 'structure', [800, 20], [15, 1, 6]),
  entity('naval-vessel', 'Naval vessel', 'naval_vehicle', [4000, 45], [60, 8, 12]),
  entity('carrier', 'Carrier', 'naval_vehicle', [8000, 170], [200, 15, 30], {
    entity: { flight_model: 'builtin:carrier-vessel', accepts_landings: true },
    deck: { length_m: 330, width_m: 75, height_m: 20 },
  }),
  entity('parachute', 'Parachute', 'effect', [1, 2], [0.2, 0.2, 3], { damage: undefined }),
];

const PROJECTILE = entity('projectile', '', 'projectile', [1, 0], [1, 1, 1], { damage: undefined });
const projectiles = new WeakMap<WeaponDef, EntityDef>();

/** The entity type of a store in flight: `projectile:<weapon id>`. */
export function projectileDef(weapon: WeaponDef): EntityDef {
  const def =
    projectiles.get(weapon) ??
    Object.freeze<EntityDef>({
      ...PROJECTILE,
      id: `projectile:${weapon.id}`,
      name: weapon.name,
      mesh: weapon.mesh,
      projectileKind: weapon.type === 'bomb' || weapon.type === 'rocket' ? weapon.type : 'missile',
      aiAvoid: weapon.aiAvoid,
      maxHp: weapon.hitPoints,
      flightModel: null,
      namedModel: null,
      sensors: [BUILTIN_EYEBALL],
      hardpoints: [],
    });
  projectiles.set(weapon, def);
  return def;
}
