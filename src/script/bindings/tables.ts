// The game's tables, to and from Lua.
import { Field, listOf, type LuaTable, recordOf } from '../../lua';
import { type Quaternion, type WorldVector, ZERO } from '../../math';
import type { Catalog, EntityDef } from '../../pack';
import { type Contact, contactAgeS, type Entity, type World } from '../../sim';

const { fround } = Math;

export function fieldsOf<Name extends string>(...names: Name[]): Record<Name, Field> {
  return Object.fromEntries(names.map((name) => [name, new Field(name)])) as Record<Name, Field>;
}

const { x: X, y: Y, z: Z, w: W } = fieldsOf('x', 'y', 'z', 'w');
const VECTOR = recordOf({ x: 'float', y: 'float', z: 'float' });
const QUATERNION = recordOf({ x: 'float', y: 'float', z: 'float', w: 'float' });

export function readVector(table: LuaTable): WorldVector {
  return { x: table.number(X) ?? 0, y: table.number(Y) ?? 0, z: table.number(Z) ?? 0 };
}

export function readQuaternion(table: LuaTable): Quaternion {
  return {
    x: table.number(X) ?? 0,
    y: table.number(Y) ?? 0,
    z: table.number(Z) ?? 0,
    w: table.number(W) ?? 0,
  };
}

export function vectorTable({ x, y, z }: WorldVector): LuaTable {
  return VECTOR(x, y, z);
}

export function quaternionTable({ x, y, z, w }: Quaternion): LuaTable {
  return QUATERNION(x, y, z, w);
}

/** The game keeps velocities and orientations in single precision. */
export function velocityTable({ x, y, z }: WorldVector): LuaTable {
  return VECTOR(fround(x), fround(y), fround(z));
}

const STATE = recordOf({
  pos: 'value',
  vel: 'value',
  quat: 'value',
  hp: 'float',
  max_hp: 'float',
  damage_level: 'integer',
  dead: 'boolean',
  player_owned: 'boolean',
  owner_id: 'integer',
  faction: 'integer',
  type_index: 'integer',
  fuel_pct: 'float',
});

const typeIndices = new WeakMap<Catalog, Map<string, number>>();

/** Projectiles are in no catalog, and share the number after its last. */
function typeIndexOf(catalog: Catalog, def: EntityDef): number {
  let indices = typeIndices.get(catalog);
  if (!indices)
    typeIndices.set(catalog, (indices = new Map(catalog.names('entity').map((id, index) => [id, index]))));
  return indices.get(def.id) ?? indices.size;
}

function fuelPercent({ motion }: Entity): number {
  return motion && motion.fuelCapacityKg > 0 ? (100 * motion.fuelKg) / motion.fuelCapacityKg : 100;
}

/** In the game an entity has no velocity until it has moved once; `unmoved` says that it has not. */
export function stateTable(entity: Entity, { stage }: World, unmoved: boolean): LuaTable {
  const { x, y, z, w } = entity.orientation;
  return STATE(
    vectorTable(entity.position),
    velocityTable(unmoved ? ZERO : entity.velocity),
    QUATERNION(fround(x), fround(y), fround(z), fround(w)),
    entity.hp,
    entity.def.maxHp,
    entity.damage.level,
    false,
    entity.playerOwned && !stage.rules.nobodyPlayerOwned,
    entity.playerOwned ? 1 : 0,
    entity.faction,
    typeIndexOf(stage.catalog, entity.def),
    stage.strict ? undefined : fuelPercent(entity),
  );
}

const NOWHERE = { x: NaN, y: NaN, z: NaN };

/** What a ruined aircraft's own script is given. Other scripts see it where it was last. */
export function ruinedStateTable(self: Entity, world: World): LuaTable {
  return stateTable(
    { ...self, position: NOWHERE, velocity: NOWHERE, orientation: { ...NOWHERE, w: NaN } },
    world,
    false,
  );
}

const CONTACT = recordOf({
  idx: 'integer',
  state: 'string',
  pos: 'value',
  vel: 'value',
  age_s: 'float',
  reacted: 'boolean',
  faction: 'integer',
  sensor_types: 'value',
  category: 'string',
});

export function contactTable(contact: Contact, world: World): LuaTable {
  return CONTACT(
    contact.index,
    contact.state,
    vectorTable(contact.position),
    velocityTable(contact.velocity),
    contactAgeS(contact, world.tick, world.stage.rules.cyclingContactAge),
    contact.reacted,
    contact.faction,
    listOf(contact.sensorTypes),
    contact.category,
  );
}
