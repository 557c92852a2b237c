import { Field, isTable, listOf, type LuaTable, recordOf } from '../../lua';
import type { WorldVector } from '../../math';
import { findPath, hazardsOf, isReachable, type Lookout, navigationOf } from '../../sim';
import { NAVIGATION } from '../api/navigation';
import type { Call } from '../runtime/host';
import { bind, ENTITY_COST } from './bind';
import { readVector, vectorTable, velocityTable } from './tables';

/** In instructions. */
const ELEVATION_COST = 20;
const SEARCH_COSTS = { node: 15, lookout: 1, 'sight line': 60 };
const MAX_HEIGHT_M = 20_000;

const [POS, RANGE] = [new Field('pos'), new Field('range')];
const HAZARD = recordOf({ idx: 'integer', pos: 'value', vel: 'value', radius: 'float' });

function onTheMap(call: Call, point: WorldVector, place: number): WorldVector {
  return isReachable(point) ? point : call.argumentError(place, 'the position is out of range');
}

function readLookouts(call: Call, table: LuaTable): Lookout[] {
  return Array.from(table.entries(), ([, entry]) => {
    call.charge(ENTITY_COST);
    const pos = isTable(entry) ? entry.read(POS) : undefined;
    if (!isTable(entry) || !isTable(pos)) return call.argumentError(4, "each sensor needs a 'pos'");
    return { position: onTheMap(call, readVector(pos), 4), rangeM: entry.number(RANGE) ?? Infinity };
  });
}

export const navigation = bind(NAVIGATION, {
  elevation(call, point) {
    call.charge(ELEVATION_COST);
    return call.host.world.stage.terrain.heightAt(onTheMap(call, point, 1));
  },
  path(call, from, to, heightM, lookouts): [LuaTable | null, number] {
    const { stage } = call.host.world;
    if (!(heightM >= 0 && heightM <= MAX_HEIGHT_M))
      call.argumentError(3, `it must be from 0 to ${MAX_HEIGHT_M}`);
    const graph = navigationOf(stage);
    if (!graph) return [null, 0];
    call.charge(2 * graph.points.length);
    const path = findPath(graph, stage.terrain, {
      from: onTheMap(call, from, 1),
      to: onTheMap(call, to, 2),
      heightM,
      hiddenFrom: lookouts ? readLookouts(call, lookouts) : [],
      spend: (work, count) => call.charge(SEARCH_COSTS[work] * count),
    });
    return [path && listOf(path.points.map(vectorTable)), path?.exposedM ?? 0];
  },
  hazards(call) {
    const { self, world } = call.host;
    const hazards = hazardsOf(world, self);
    call.charge((self.sensing?.contacts.length ?? 0) + ENTITY_COST * hazards.length);
    return listOf(
      hazards.map(({ contact, radiusM }) =>
        HAZARD(contact.index, vectorTable(contact.position), velocityTable(contact.velocity), radiusM),
      ),
    );
  },
});
