import { Field, isTable, listOf, type LuaTable, type LuaValue, recordOf, textOf } from '../../lua';
import { degrees } from '../../math';
import { type MissionObjectDef, pointOf, storeOf } from '../../pack';
import {
  DEFAULT_FIT,
  defaultLine,
  endMatch,
  type Entity,
  factionOf,
  heal,
  living,
  livingAt,
  newCasualties,
  rearm,
  refuel,
  setController,
  spawnByOrder,
  type SpawnOrder,
  type World,
} from '../../sim';
import { REFEREE } from '../api/referee';
import type { Call, ScriptState } from '../runtime/host';
import { bind, ENTITY_COST, NEAR_NAME_SURCHARGE, payForCraft, VALUE_COST, warnOnce } from './bind';
import { fromData, unwrap, wrap } from './radio';
import { readVector, vectorTable } from './tables';

/** In instructions. The first bounds how many controllers a script can start in a tick. */
const CONTROLLER_COST = 50_000;
const START_SURCHARGE = 50_000;
const SERVICE_COST = 50;
const MOST_DEATHS = 2000;
const MOST_STATIONS = 255;
const MAX_SPEED_MPS = 10_000;
const NAME = /^[^\s#]{1,40}$/;

const MISSION = recordOf({ name: 'string', sides: 'value', objects: 'value', data: 'value' });
const OBJECT = recordOf({
  id: 'string',
  type: 'string',
  side: 'string',
  faction: 'integer',
  pos: 'value',
  heading: 'float',
  ai: 'string',
  idx: 'integer',
});
const DEATH = recordOf({
  idx: 'integer',
  name: 'string',
  faction: 'integer',
  pos: 'value',
  cause: 'string',
  by: 'string',
  by_faction: 'integer',
});

function objectTable(
  { id, type, side, position, start, headingRad, ai }: MissionObjectDef,
  world: World,
): LuaTable {
  const at = start === 'ground' ? world.stage.terrain.groundAt(position) : position;
  const entity = living(world, world.progress.objects.get(id) ?? -1);
  const faction = factionOf(world.sides, side);
  return OBJECT(id, type, side, faction, vectorTable(at), degrees(headingRad), ai?.line, entity?.index);
}

/** A script that started scripts as it loaded could start itself without end. */
function payForController(call: Call): void {
  if (call.host.loading)
    call.fail('a controller cannot be started as a script loads: wait for the first tick');
  call.charge(CONTROLLER_COST);
}

/** The scripts that a script starts load at its expense, and save up reserves of their own from nothing. */
function startScripts<Result>(call: Call, start: () => Result): Result {
  const { scripts } = call.host;
  const started: ScriptState[] = (scripts.started = []);
  const result = start();
  scripts.started = null;
  const costs = started.map((lua) => START_SURCHARGE + lua.instructions + lua.emptyReserve());
  for (const cost of costs) call.surcharge(cost, 'starting scripts');
  return result;
}

function readOrder(call: Call, table: LuaTable): SpawnOrder {
  const refuse = (key: string, wanted: string): never => call.argumentError(1, `'${key}' must be ${wanted}`);
  const read = (key: string): LuaValue => table.read(new Field(key));

  function text(key: string): string | undefined {
    const value = read(key);
    return value === undefined || typeof value === 'string' ? value : refuse(key, 'a string');
  }

  function number(key: string, absent: number): number {
    return read(key) === undefined ? absent : (table.number(new Field(key)) ?? refuse(key, 'a number'));
  }

  const [pos, stores, name] = [read('pos'), read('loadout') ?? listOf([]), text('name')];
  const speedMps = number('speed', DEFAULT_FIT.speedMps);
  if (!isTable(pos)) return refuse('pos', 'a position');
  if (!isTable(stores) || stores.length() > MOST_STATIONS) return refuse('loadout', 'a list of weapon ids');
  if (name !== undefined && !NAME.test(name)) refuse('name', 'one word of up to 40 characters, with no #');
  if (!(speedMps >= 0 && speedMps <= MAX_SPEED_MPS)) refuse('speed', `from 0 to ${MAX_SPEED_MPS}`);
  const type = text('type') ?? refuse('type', 'an entity id');
  const def = call.host.world.stage.catalog.entity(type);
  return {
    type,
    name,
    speedMps,
    position: readVector(pos),
    headingDeg: number('heading', 0),
    side: text('side'),
    ai: text('ai') ?? (def && defaultLine(def)) ?? undefined,
    loadout: Array.from({ length: stores.length() }, (_, place) =>
      storeOf(textOf(stores.get(BigInt(place + 1)))),
    ),
    briefing: wrap(call, read('briefing'), 1),
  };
}

function serve(call: Call, index: number, service: (entity: Entity) => void): boolean {
  const entity = livingAt(call.host.world, index);
  call.charge(SERVICE_COST);
  if (entity) service(entity);
  return entity !== null;
}

function sideNamed(call: Call, id: LuaValue, place: number): World['sides'][number] {
  const { sides } = call.host.world;
  call.charge(SERVICE_COST + sides.length);
  const side = sides.find((each, faction) => faction > 0 && each.id === id);
  return side ?? call.argumentError(place, `the mission has no side '${textOf(id)}'`);
}

/** `places` are the arguments to blame for the side and for the score. */
function setScore(call: Call, id: LuaValue, score: LuaValue, places: [number, number]): void {
  const side = sideNamed(call, id, places[0]);
  if (!Number.isFinite(score))
    call.argumentError(places[1], `the score of '${side.id}' must be a finite number`);
  side.score = score as number;
}

export const referee = bind(REFEREE, {
  mission(call) {
    const { world } = call.host;
    const { name, sides, objects, data } = world.stage.mission;
    call.charge(2 * ENTITY_COST * objects.length + sides.length);
    const listed = listOf(objects.map((object) => objectTable(object, world)));
    return MISSION(name, listOf(sides.map(({ id }) => id)), listed, fromData(call, data));
  },
  data(call, name) {
    call.charge(SERVICE_COST);
    const found = call.host.world.stage.catalog.data(name);
    if ('table' in found) return fromData(call, found.table) as LuaTable;
    call.surcharge(NEAR_NAME_SURCHARGE, 'missing data');
    return call.fail(found.reason);
  },
  place: ({ host }, ...point) => pointOf(point, host.world.stage.mission.anchor),
  spawn(call, table) {
    payForController(call);
    const order = readOrder(call, table);
    const spawned = startScripts(call, () => spawnByOrder(call.host.world, order));
    if (spawned?.motion) payForCraft(call, 1);
    return spawned?.index ?? null;
  },
  controller: ({ host }, index) => livingAt(host.world, index ?? host.self.index)?.controller?.label ?? null,
  set_controller(call, index, line, briefing) {
    payForController(call);
    const entity = livingAt(call.host.world, index);
    if (!entity) return false;
    const before = entity.inbox.briefing;
    entity.inbox.briefing = wrap(call, briefing, 3);
    const problem = startScripts(call, () => setController(call.host.world, entity, line));
    if (!problem) return true;
    entity.inbox.briefing = before;
    warnOnce(call, `${entity.name} keeps its controller: ${problem}`);
    return false;
  },
  briefing(call) {
    const { briefing } = call.host.self.inbox;
    call.charge(VALUE_COST * (briefing?.size ?? 0));
    call.push(unwrap(briefing?.parcel));
  },
  deaths(call) {
    const news = newCasualties(call.host.world, call.host.self, MOST_DEATHS);
    call.charge(ENTITY_COST * news.length);
    return listOf(
      news.map(({ index, name, faction, position, cause, killer }) =>
        DEATH(index, name, faction, vectorTable(position), cause, killer?.name, killer?.faction),
      ),
    );
  },
  set_score: (call, id, score) => setScore(call, id, score, [1, 2]),
  declare_winner(call, winner, scores) {
    const { world } = call.host;
    if (winner !== undefined) sideNamed(call, winner, 1);
    for (const [id, score] of scores?.entries() ?? [])
      setScore(call, id, typeof score === 'bigint' ? Number(score) : score, [2, 2]);
    call.charge(SERVICE_COST * world.sides.length);
    const all = world.sides.slice(1).map(({ id, score }) => ({ side: id, score }));
    endMatch(world, Object.freeze({ winner: winner ?? null, scores: all }));
  },
  heal(call, index, points = Infinity) {
    if (!(points >= 0)) call.argumentError(2, 'it must not be negative');
    return serve(call, index, (entity) => heal(call.host.world, entity, points));
  },
  rearm: (call, index) => serve(call, index, rearm),
  refuel: (call, index) => serve(call, index, refuel),
});
