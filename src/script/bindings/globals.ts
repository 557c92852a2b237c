import { listOf, recordOf } from '../../lua';
import { clamp } from '../../math';
import { areHostile, emit, type Entity, isPresent, livingAt, log } from '../../sim';
import { GLOBALS } from '../api/globals';
import { chunkName, compileScript } from '../runtime/chunks';
import { MAX_LOG_LINE, shorten } from '../runtime/faults';
import type { Call } from '../runtime/host';
import {
  bind,
  callSite,
  ENTITY_COST,
  EVENT_SURCHARGE,
  NEAR_NAME_SURCHARGE,
  noteTrap,
  warnOnce,
} from './bind';
import { contactTable, stateTable, vectorTable } from './tables';

/** In instructions: finding a module. */
const REQUIRE_COST = 200;

/** The side of a cell in the game's index of positions. */
const CELL_M = 10_000;
const MAX_RUMBLE_MS = 5000;

const NEARBY = recordOf({ idx: 'integer', pos: 'value' });

export function print(call: Call, text: string): void {
  call.surcharge(EVENT_SURCHARGE, 'printing');
  log(call.host.world, call.host.self, 'print', shorten(text, MAX_LOG_LINE), callSite(call));
}

function isEnemy({ host: { self, world } }: Call, other: Entity): boolean {
  return areHostile(world.sides, self.faction, other.faction);
}

function touches(coordinate: number, centre: number, radius: number): boolean {
  const cell = Math.floor(coordinate / CELL_M);
  return cell >= Math.floor((centre - radius) / CELL_M) && cell <= Math.floor((centre + radius) / CELL_M);
}

function rumble(
  call: Call,
  motors: 'main' | 'triggers' | 'stop',
  first: number,
  second: number,
  ms: number,
): void {
  const { host } = call;
  call.surcharge(EVENT_SURCHARGE, 'rumble');
  emit(host.world, 'rumble', {
    entity: host.self.id,
    motors,
    first: clamp(first || 0, 0, 1),
    second: clamp(second || 0, 0, 1),
    durationMs: Math.trunc(clamp(ms || 0, 0, MAX_RUMBLE_MS)),
  });
}

/** A file may require one that is still loading, if it guards against doing so again. This often, it does not. */
const MAX_REENTRIES = 4;

function refuseRing(call: Call, chunk: string): void {
  const running = call.runningChunks();
  if (running.filter((name) => name === chunk).length < MAX_REENTRIES) return;
  const [first, ...rest] = [...running.slice(running.lastIndexOf(chunk)), chunk];
  const cure =
    rest.length > 1
      ? 'Move what they share into a module that requires none of them'
      : 'Rename it, if another module was meant';
  call.fail(`a ring of modules never ends: ${first} requires ${rest.join(', which requires ')}. ${cure}.`);
}

export const globals = bind(GLOBALS.functions, {
  detected_contacts(call) {
    const { self, world, loading } = call.host;
    const contacts = loading ? [] : (self.sensing?.contacts ?? []);
    call.charge(ENTITY_COST * contacts.length);
    return listOf(contacts.map((contact) => contactTable(contact, world)));
  },
  nearby_entities(call, x, z, radius) {
    const all = call.host.loading ? [] : call.host.world.entities;
    const found = all.filter(
      (other) =>
        isPresent(other) && touches(other.position.x, x, radius) && touches(other.position.z, z, radius),
    );
    if (found.some((other) => isEnemy(call, other))) noteTrap(call, 'nearby_entities');
    call.charge(all.length + ENTITY_COST * found.length);
    return listOf(found.map(({ index, position }) => NEARBY(index, vectorTable(position))));
  },
  get_entity(call, index) {
    const { world, loading } = call.host;
    const entity = livingAt(world, index);
    if (!entity) return null;
    if (!loading && isEnemy(call, entity)) noteTrap(call, 'get_entity');
    call.charge(ENTITY_COST);
    return stateTable(entity, world, entity.spawnTick === world.tick);
  },
  require(call, name) {
    const { world, scripts, status } = call.host;
    call.charge(REQUIRE_COST);
    const found = scripts.module(name, status.script, world.stage.strict);
    if (!found.script) {
      call.surcharge(NEAR_NAME_SURCHARGE, 'missing modules');
      return call.fail(found.reason);
    }
    // Under the game's rule a finding says this. What a borrowed module needs in turn is not the author's doing.
    if (found.borrowed && !world.stage.rules.scriptLoading && callSite(call)?.pack !== found.script.pack) {
      warnOnce(
        call,
        `The module "${name}" is borrowed from the ${found.script.pack} pack. The game needs a copy in this script's own pack.`,
      );
    }
    status.chunks.set(chunkName(found.script), found.script);
    const compiled = compileScript(found.script, scripts.isVersion1);
    if (!compiled.ok) return call.failToCompile(compiled.error);
    if (!scripts.isVersion1) refuseRing(call, compiled.chunk.name);
    scripts.willRun(found.script, compiled.chunk);
    call.run(compiled.chunk);
  },
  rumble: (call, low, high, ms) => rumble(call, 'main', low, high, ms),
  rumble_triggers: (call, left, right, ms) => rumble(call, 'triggers', left, right, ms),
  stop_rumble: (call) => rumble(call, 'stop', 0, 0, 0),
});
