import { Field, isTable, type LuaTable, textOf } from '../../lua';
import { clamp, compareText } from '../../math';
import { isReachable, livingAt, type Marker } from '../../sim';
import { MARKERS } from '../api/markers';
import { shorten } from '../faults';
import type { Call } from '../host';
import { bind } from './bind';
import { warnOnce } from './call-site';
import { readVector } from './tables';

const MAX_MARKERS = 64;
const MAX_TEXT = 120;
const MAX_RADIUS_M = 100_000;
/** In instructions. */
const MARKER_COST = 100;

const [POS, IDX, TEXT, FACTION, FLAG, RADIUS] = ['pos', 'idx', 'text', 'faction', 'flag', 'radius'].map(
  (key) => new Field(key),
);

function readMarker(call: Call, name: string, table: LuaTable): Marker {
  const { world } = call.host;
  const pos = table.read(POS);
  const at = isTable(pos) ? readVector(pos) : null;
  if (!at || !isReachable(at)) return call.argumentError(2, "'pos' must be a position");
  const faction = table.number(FACTION) ?? 0;
  return {
    name,
    at,
    heightM: world.stage.terrain.heightAbove(at),
    rider: livingAt(world, table.number(IDX) ?? -1)?.id ?? null,
    text: shorten(textOf(table.read(TEXT) ?? name), MAX_TEXT),
    faction: world.sides[faction] ? faction : 0,
    flag: table.truthy(FLAG),
    radiusM: clamp(table.number(RADIUS) || 0, 0, MAX_RADIUS_M),
  };
}

export const markers = bind(MARKERS, {
  marker(call, text, table) {
    const { annotations } = call.host.self;
    const name = shorten(text, MAX_TEXT);
    const all = annotations.markers.filter((marker) => marker.name !== name);
    call.charge(MARKER_COST + all.length);
    if (table && all.length >= MAX_MARKERS)
      return warnOnce(call, `A script can show ${MAX_MARKERS} markers at a time. The rest are left out.`);
    if (table) all.push(readMarker(call, name, table));
    annotations.markers = all.sort((a, b) => compareText(a.name, b.name));
  },
});
