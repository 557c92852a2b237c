// The game's tables, to and from Lua.
import { Field, listOf, type LuaTable, recordOf } from '../../lua';
import { clamp, type Quaternion, type WorldVector, ZERO } from '../../math';
import type { Catalog, EntityDef } from '../../pack';
import { type Contact, contactAgeS, type Controls, type Entity, type World } from '../../sim';

const { fround } = Math;

function fieldsOf<Name extends string>(...names: Name[]): Record<Name, Field> {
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
    entity.playerOwned,
    entity.playerOwned ? 1 : 0,
    entity.faction,
    typeIndexOf(stage.catalog, entity.def),
    stage.strict ? undefined : fuelPercent(entity),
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

export function contactTable(contact: Contact, tick: number): LuaTable {
  return CONTACT(
    contact.index,
    contact.state,
    vectorTable(contact.position),
    velocityTable(contact.velocity),
    contactAgeS(contact, tick),
    contact.reacted,
    contact.faction,
    listOf(contact.sensorTypes),
    contact.category,
  );
}

const CONTROL = fieldsOf(
  'elevator',
  'aileron',
  'rudder',
  'throttle',
  'speedbrake',
  'afterburner',
  'gear_down',
  'trigger',
  'release',
  'weapon_station',
  'wheel_brake',
  'flaps',
  'countermeasures',
  'jamming',
  'side_thrust',
  'vertical_thrust',
);

const LAST_STATION = 254;

/** What is no number reads as 0, and so does NaN, which would otherwise spread through the world. */
function lever(table: LuaTable, field: Field, least: number): number {
  return clamp(table.number(field) || 0, least, 1);
}

function station(table: LuaTable): number | null {
  const value = table.number(CONTROL.weapon_station);
  if (value === undefined) return null;
  // The game converts it as Lua does, for which a fraction is no integer, and so 0.
  const whole = Number.isInteger(value) ? value : 0;
  return whole >= 0 && whole <= LAST_STATION ? whole : null;
}

export function readControls(table: LuaTable, strict: boolean): Controls {
  return {
    elevator: lever(table, CONTROL.elevator, -1),
    aileron: lever(table, CONTROL.aileron, -1),
    rudder: lever(table, CONTROL.rudder, -1),
    throttle: lever(table, CONTROL.throttle, 0),
    speedbrake: lever(table, CONTROL.speedbrake, 0),
    flaps: strict ? 0 : lever(table, CONTROL.flaps, 0),
    wheelBrake: strict ? 0 : lever(table, CONTROL.wheel_brake, 0),
    afterburner: table.truthy(CONTROL.afterburner),
    gearDown: table.truthy(CONTROL.gear_down),
    trigger: table.truthy(CONTROL.trigger),
    release: table.truthy(CONTROL.release),
    weaponStation: station(table),
    countermeasures: !strict && table.truthy(CONTROL.countermeasures),
    jamming: !strict && table.truthy(CONTROL.jamming),
    sideThrust: strict ? 0 : lever(table, CONTROL.side_thrust, -1),
    verticalThrust: strict ? 0 : lever(table, CONTROL.vertical_thrust, -1),
    weaponsHold: false,
    launcher: null,
  };
}
