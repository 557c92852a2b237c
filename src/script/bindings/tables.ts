// The game's tables, to and from Lua.
import { Field, lazyRecordOf, LuaTable, shapeWith, Tag } from '../../lua';
import { type Quaternion, type WorldVector, ZERO } from '../../math';
import type { Catalog, EntityDef } from '../../pack';
import { type Contact, contactAgeS, type Entity, type World } from '../../sim';

const { fround } = Math;

export function fieldsOf<Name extends string>(...names: Name[]): Record<Name, Field> {
  return Object.fromEntries(names.map((name) => [name, new Field(name)])) as Record<Name, Field>;
}

const { x: X, y: Y, z: Z, w: W } = fieldsOf('x', 'y', 'z', 'w');
const { NIL, BOOLEAN, FLOAT, INTEGER, STRING, TABLE } = Tag;

// Every script is given these on every tick, so their slots are written out. All of their strings are ASCII.
const VECTOR = shapeWith('x', 'y', 'z');
const QUATERNION = shapeWith('x', 'y', 'z', 'w');

/** The null makes the engine give the array its general kind. One of numbers alone would slow every reader. */
function vectorSlots(x: number, y: number, z: number): unknown[] {
  const slots = [FLOAT, null, FLOAT, y, FLOAT, z];
  slots[1] = x;
  return slots;
}

function quaternionSlots(x: number, y: number, z: number, w: number): unknown[] {
  const slots = [FLOAT, null, FLOAT, y, FLOAT, z, FLOAT, w];
  slots[1] = x;
  return slots;
}

/** The slots of a table that has this shape and floats for x, y and z, as nearly all do. */
function plainSlots(table: LuaTable, shape: LuaTable['shape']): number[] | null {
  if (table.build() !== shape) return null;
  const slots = table.fields as number[];
  return slots[0] === FLOAT && slots[2] === FLOAT && slots[4] === FLOAT ? slots : null;
}

export function readVector(table: LuaTable): WorldVector {
  const slots = plainSlots(table, VECTOR);
  if (slots) return { x: slots[1], y: slots[3], z: slots[5] };
  return { x: table.number(X) ?? 0, y: table.number(Y) ?? 0, z: table.number(Z) ?? 0 };
}

export function readQuaternion(table: LuaTable): Quaternion {
  const slots = plainSlots(table, QUATERNION);
  if (slots?.[6] === FLOAT) return { x: slots[1], y: slots[3], z: slots[5], w: slots[7] };
  return {
    x: table.number(X) ?? 0,
    y: table.number(Y) ?? 0,
    z: table.number(Z) ?? 0,
    w: table.number(W) ?? 0,
  };
}

export function vectorTable({ x, y, z }: WorldVector): LuaTable {
  return new LuaTable(VECTOR, vectorSlots(x, y, z));
}

export function quaternionTable({ x, y, z, w }: Quaternion): LuaTable {
  return new LuaTable(QUATERNION, quaternionSlots(x, y, z, w));
}

// Many of the vectors of a state or a contact are never read. Until one is, it only refers to the simulation's own. The
// game keeps velocities and orientations in single precision.
const positionTable = lazyRecordOf(VECTOR, ({ x, y, z }: WorldVector) => vectorSlots(x, y, z));
export const velocityTable = lazyRecordOf(VECTOR, ({ x, y, z }: WorldVector) =>
  vectorSlots(fround(x), fround(y), fround(z)),
);
const orientationTable = lazyRecordOf(QUATERNION, ({ x, y, z, w }: Quaternion) =>
  quaternionSlots(fround(x), fround(y), fround(z), fround(w)),
);

const STATE = shapeWith(
  ...['pos', 'vel', 'quat', 'hp', 'max_hp', 'damage_level', 'dead', 'player_owned', 'owner_id', 'faction'],
  ...['type_index', 'fuel_pct'],
);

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
  // prettier-ignore
  return new LuaTable(STATE, [
    TABLE, positionTable(entity.position),
    TABLE, velocityTable(unmoved ? ZERO : entity.velocity),
    TABLE, orientationTable(entity.orientation),
    FLOAT, entity.hp,
    FLOAT, entity.def.maxHp,
    INTEGER, entity.damage.level,
    BOOLEAN, false,
    BOOLEAN, entity.playerOwned && !stage.rules.nobodyPlayerOwned,
    INTEGER, entity.playerOwned ? 1 : 0,
    INTEGER, entity.faction,
    INTEGER, typeIndexOf(stage.catalog, entity.def),
    stage.strict ? NIL : FLOAT, fuelPercent(entity),
  ]);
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

const CONTACT = shapeWith(
  'idx',
  'state',
  'pos',
  'vel',
  'age_s',
  'reacted',
  'faction',
  'sensor_types',
  'category',
);

function namesTable(names: readonly string[]): LuaTable {
  const table = new LuaTable();
  if (names.length > 0) table.items = [STRING, names[0]];
  for (let place = 1; place < names.length; place++) table.items.push(STRING, names[place]);
  table.lengthHint = names.length;
  return table;
}

export function contactTable(contact: Contact, world: World): LuaTable {
  // prettier-ignore
  return new LuaTable(CONTACT, [
    INTEGER, contact.index,
    STRING, contact.state,
    TABLE, positionTable(contact.position),
    TABLE, velocityTable(contact.velocity),
    FLOAT, contactAgeS(contact, world.tick, world.stage.rules.cyclingContactAge),
    BOOLEAN, contact.reacted,
    INTEGER, contact.faction,
    TABLE, namesTable(contact.sensorTypes),
    STRING, contact.category,
  ]);
}
