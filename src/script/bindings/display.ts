import { definitionOf, Field, isFunction, isTable, type LuaTable, type LuaValue, textOf } from '../../lua';
import { clamp, compareText } from '../../math';
import {
  type Board,
  emit,
  isReachable,
  livingAt,
  type Marker,
  NONE,
  type Shape,
  type TaskWeight,
} from '../../sim';
import { COLOURS, DISPLAY, MARKERS } from '../api/display';
import { sourceOf } from '../runtime/chunks';
import { shorten } from '../runtime/faults';
import { type Call, nameOfMode } from '../runtime/host';
import { bind, callSite, EVENT_SURCHARGE, warnOnce } from './bind';
import { readVector } from './tables';

/** All of this is recorded on every tick, so each kind has a limit, past which the rest is left out. */
const SHAPES = { most: 1000, what: 'shapes' };
const PLOTS = { most: 64, what: 'plots' };
const TASKS = { most: 64, what: 'tasks' };
const PARTS_OF_TASK = { most: 16, what: 'parts' };
const BOARDS = { most: 8, what: 'boards' };
const ROWS = { most: 64, what: 'rows' };
const COLUMNS = { most: 12, what: 'columns' };
type Limit = typeof SHAPES;

const MAX_TEXT = 120;

/** In instructions, for each entry that is read from a table. */
const ENTRY_COST = 4;
const ENTRY_SURCHARGE = 100;
const SHAPE_SURCHARGE = 50;

const [NAME, WEIGHT, ACTIVE, PARTS, SOURCE] = ['name', 'weight', 'active', 'parts', 'source'].map(
  (key) => new Field(key),
);

function hasRoom(call: Call, { most, what }: Limit, used: number): boolean {
  if (used >= most) warnOnce(call, `A script can show ${most} ${what} at a time. The rest are left out.`);
  return used < most;
}

/** The first entries of a table, as many as the limit allows. */
function entriesOf(call: Call, table: LuaTable, limit: Limit): [LuaValue, LuaValue][] {
  const entries = table.allEntries();
  call.charge(ENTRY_COST * entries.length);
  call.surcharge(ENTRY_SURCHARGE * (entries.length + 1), 'weights and boards');
  return hasRoom(call, limit, entries.length - 1) ? entries : entries.slice(0, limit.most);
}

function colourOf(call: Call, place: number, name: string | undefined): number | null {
  if (name === undefined) return null;
  if (Object.hasOwn(COLOURS, name)) return COLOURS[name as keyof typeof COLOURS];
  if (/^#[\da-f]{6}$/i.test(name)) return parseInt(name.slice(1), 16);
  return call.argumentError(place, `"#rrggbb" or one of ${Object.keys(COLOURS).join(', ')} expected`);
}

function draw(call: Call, shape: Shape): void {
  const { annotations } = call.host.self;
  call.surcharge(SHAPE_SURCHARGE, 'drawing');
  // The list is new on each tick, so it may grow in place until the tick is recorded.
  if (annotations.shapes.length === 0) annotations.shapes = [shape];
  else if (hasRoom(call, SHAPES, annotations.shapes.length)) (annotations.shapes as Shape[]).push(shape);
}

function isNumber(value: LuaValue): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

function partsOf(call: Call, parts: LuaValue): TaskWeight['parts'] {
  if (!isTable(parts)) return NONE;
  return entriesOf(call, parts, PARTS_OF_TASK)
    .filter(([, value]) => isNumber(value))
    .map(([name, value]) => ({ name: shorten(textOf(name), MAX_TEXT), value: Number(value) }));
}

function taskOf(call: Call, key: LuaValue, value: LuaValue): TaskWeight & { active: boolean } {
  if (isNumber(value)) {
    return {
      name: shorten(textOf(key), MAX_TEXT),
      weight: Number(value),
      active: false,
      parts: NONE,
      source: null,
    };
  }
  const weight = isTable(value) ? value.number(WEIGHT) : undefined;
  if (!isTable(value) || weight === undefined)
    return call.argumentError(1, `task '${textOf(key)}' has no weight`);
  const scorer = value.read(SOURCE);
  return {
    name: shorten(textOf(value.read(NAME) ?? key), MAX_TEXT),
    weight,
    active: value.truthy(ACTIVE),
    parts: partsOf(call, value.read(PARTS)),
    source: isFunction(scorer) ? sourceOf(definitionOf(scorer), call.host.status.chunks) : null,
  };
}

function reasonForSwitch(winner: TaskWeight, loser: TaskWeight | undefined): string {
  const parts = winner.parts.map(({ name, value }) => `${name} ${+value.toFixed(2)}`).join(', ');
  const won = `${winner.name} scored ${+winner.weight.toFixed(2)}${parts && ` (${parts})`}`;
  return loser ? `${won} against ${+loser.weight.toFixed(2)} for ${loser.name}` : won;
}

function boardOf(call: Call, title: string, table: LuaTable): Board {
  const rows = entriesOf(call, table, ROWS).map(([place, row]) => {
    if (!isTable(row)) return call.argumentError(2, `row ${textOf(place)} is not a table`);
    return entriesOf(call, row, COLUMNS).map(([, cell]) => shorten(textOf(cell), MAX_TEXT));
  });
  return { title, rows };
}

export const display = bind(DISPLAY, {
  plot(call, text, value) {
    const { annotations } = call.host.self;
    const name = shorten(text, MAX_TEXT);
    const { plots } = annotations;
    const others = plots.length === 0 ? plots : plots.filter((plot) => plot.name !== name);
    call.charge(others.length);
    call.surcharge(SHAPE_SURCHARGE + 2 * others.length, 'plots');
    if (hasRoom(call, PLOTS, others.length))
      annotations.plots = others.length === 0 ? [{ name, value }] : [...others, { name, value }];
  },
  line: (call, at, to, colour) =>
    draw(call, { kind: 'line', at, to, text: '', colour: colourOf(call, 3, colour) }),
  point: (call, at, colour) =>
    draw(call, { kind: 'point', at, to: null, text: '', colour: colourOf(call, 2, colour) }),
  label: (call, at, text, colour) =>
    draw(call, {
      kind: 'label',
      at,
      to: null,
      text: shorten(text, MAX_TEXT),
      colour: colourOf(call, 3, colour),
    }),
  weights(call, table, activeName) {
    const { self, world } = call.host;
    const tasks = entriesOf(call, table, TASKS).map((entry) => taskOf(call, entry[0], entry[1]));
    if (table.length() === 0) tasks.sort((a, b) => compareText(a.name, b.name));
    const winner =
      activeName === undefined
        ? (tasks.find((task) => task.active) ??
          tasks.reduce<TaskWeight | undefined>(
            (best, task) => (task.weight > (best?.weight ?? 0) ? task : best),
            undefined,
          ))
        : tasks.find((task) => task.name === activeName);
    const from = self.annotations.weights.find((task) => task.active)?.name ?? '';
    for (const task of tasks) task.active = task === winner;
    self.annotations.weights = tasks;
    if ((winner?.name ?? '') === from) return;
    call.surcharge(EVENT_SURCHARGE, 'changes of task');
    emit(world, 'switch', {
      entity: self.id,
      what: 'task',
      from,
      to: winner?.name ?? '',
      reason: winner
        ? reasonForSwitch(
            winner,
            tasks.find((task) => task.name === from),
          )
        : 'no task wants the controls',
      source: winner?.source ?? callSite(call),
    });
  },
  mode(call, nameText, submodeText, reasonText) {
    const { self, world } = call.host;
    const name = shorten(nameText, MAX_TEXT);
    const submode = shorten(submodeText, MAX_TEXT);
    const before = self.annotations.mode;
    if (before?.name === name && before.submode === submode) return;
    call.surcharge(EVENT_SURCHARGE, 'changes of mode');
    const reason = shorten(reasonText, MAX_TEXT);
    self.annotations.mode = { name, submode, reason };
    const [from, to] = [before, self.annotations.mode].map(nameOfMode);
    emit(world, 'switch', { entity: self.id, what: 'mode', from, to, reason, source: callSite(call) });
  },
  board(call, text, rows) {
    const { annotations } = call.host.self;
    const title = shorten(text, MAX_TEXT);
    const others = annotations.boards.filter((board) => board.title !== title);
    const shown = rows && hasRoom(call, BOARDS, others.length) ? [boardOf(call, title, rows)] : [];
    annotations.boards = [...others, ...shown].sort((a, b) => compareText(a.title, b.title));
  },
  param(call, text, initial, min, max) {
    if (!(min <= max && Number.isFinite(max - min)))
      call.argumentError(4, 'the range must be finite, with min <= max');
    if (!(initial >= min && initial <= max)) call.argumentError(2, `the default is outside ${min}..${max}`);
    const { self, scripts, loading } = call.host;
    const name = shorten(text, MAX_TEXT);
    if (scripts.tuning.isNews(name, !loading)) {
      const declared = scripts.tuning.declare({
        name,
        initial,
        min,
        max,
        live: !loading,
        source: callSite(call),
      });
      if (!declared) warnOnce(call, 'There are too many parameters. The rest get no slider.');
    }
    return clamp(
      scripts.tuning.valueFor(self.name, call.host.world.sides[self.faction]?.id ?? '', name) ?? initial,
      min,
      max,
    );
  },
});

const MAX_MARKERS = 64;
const MAX_MARKER_TEXT = 120;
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
    text: shorten(textOf(table.read(TEXT) ?? name), MAX_MARKER_TEXT),
    faction: world.sides[faction] ? faction : 0,
    flag: table.truthy(FLAG),
    radiusM: clamp(table.number(RADIUS) || 0, 0, MAX_RADIUS_M),
  };
}

export const markers = bind(MARKERS, {
  marker(call, text, table) {
    const { annotations } = call.host.self;
    const name = shorten(text, MAX_MARKER_TEXT);
    const all = annotations.markers.filter((marker) => marker.name !== name);
    call.charge(MARKER_COST + all.length);
    if (table && all.length >= MAX_MARKERS)
      return warnOnce(call, `A script can show ${MAX_MARKERS} markers at a time. The rest are left out.`);
    if (table) all.push(readMarker(call, name, table));
    annotations.markers = all.sort((a, b) => compareText(a.name, b.name));
  },
});
