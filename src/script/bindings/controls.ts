// From the table that a script returns to the controls that fly, noting each value that is not what it should be.
import { type Field, isTable, type LuaTable } from '../../lua';
import { clamp } from '../../math';
import { type Controls, emit, type EventDetails, type SourceLine } from '../../sim';
import { sourceOf, TRACED_CONTROLS, type TracedControl } from '../runtime/chunks';
import type { Host, ScriptState, ScriptStatus } from '../runtime/host';
import { fieldsOf } from './tables';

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

/** Rounding may carry a value this far out of its range unremarked. */
const RANGE_SLACK = 0.01;

/** What the game's engine passes on unchecked. It clamps the speedbrake, and the rest are Sortie's own. */
const RAW_IN_GAME = new Set([CONTROL.elevator, CONTROL.aileron, CONTROL.rudder, CONTROL.throttle]);

function textOf(table: LuaTable, field: Field): string {
  const number = table.number(field);
  if (number !== undefined) return Number.isNaN(number) ? 'NaN' : String(Number(number.toPrecision(4)));
  const value = table.read(field);
  if (typeof value === 'string') return 'a string';
  return typeof value === 'boolean' ? String(value) : isTable(value) ? 'a table' : 'a function';
}

/** The line that gave a field of a table of controls its value, if that is certain. */
export function controlSource(
  table: LuaTable,
  field: TracedControl,
  lua: ScriptState,
  { chunks }: ScriptStatus,
): SourceLine | null {
  return sourceOf(lua.whereSet(TRACED_CONTROLS.indexOf(field), table.get(field)), chunks);
}

class ControlReader {
  constructor(
    private readonly table: LuaTable,
    private readonly host: Host,
    private readonly lua: ScriptState,
  ) {}

  lever(field: Field, least: number): number {
    const value = this.table.plainNumber(field);
    return value >= least && value <= 1 ? value + 0 : this.oddLever(field, least);
  }

  private oddLever(field: Field, least: number): number {
    const value = this.number(field) ?? 0;
    if (value >= least && value <= 1) return value || 0;
    const raw = this.host.world.stage.rules.unclampedControls && RAW_IN_GAME.has(field);
    if (Number.isNaN(value)) this.note(field, RAW_IN_GAME.has(field) ? 'nan' : 'type');
    else if (raw && (value < least - RANGE_SLACK || value > 1 + RANGE_SLACK)) this.note(field, 'range');
    return raw ? value : clamp(value || 0, least, 1);
  }

  station(): number | null {
    const value = this.number(CONTROL.weapon_station);
    if (value === undefined) return null;
    // The game converts it as Lua does, for which a fraction is no integer, and so 0.
    if (!Number.isInteger(value)) return (this.note(CONTROL.weapon_station, 'fraction'), 0);
    return value >= 0 && value <= LAST_STATION ? value : null;
  }

  /** `false` is what `firing and 1` leaves, and means the same as nil. */
  private number(field: Field): number | undefined {
    const value = this.table.number(field);
    if (value === undefined && this.table.truthy(field)) this.note(field, 'type');
    return value;
  }

  private note(field: Field, problem: EventDetails['control']['problem']): void {
    const { self, world, status } = this.host;
    const key = `${field.key} ${problem}`;
    // A ruined aircraft's state is NaN, and so then is all that its script works out.
    if (self.ruined || status.said.has(key)) return;
    status.said.add(key);
    const source = controlSource(this.table, field.key as TracedControl, this.lua, status);
    emit(world, 'control', {
      entity: self.id,
      field: field.key,
      value: textOf(this.table, field),
      problem,
      source,
    });
  }
}

export function readControls(table: LuaTable, host: Host, lua: ScriptState): Controls {
  const { strict } = host.world.stage;
  const read = new ControlReader(table, host, lua);
  return {
    elevator: read.lever(CONTROL.elevator, -1),
    aileron: read.lever(CONTROL.aileron, -1),
    rudder: read.lever(CONTROL.rudder, -1),
    throttle: read.lever(CONTROL.throttle, 0),
    speedbrake: read.lever(CONTROL.speedbrake, 0),
    flaps: strict ? 0 : read.lever(CONTROL.flaps, 0),
    wheelBrake: strict ? 0 : read.lever(CONTROL.wheel_brake, 0),
    afterburner: table.truthy(CONTROL.afterburner),
    gearDown: table.truthy(CONTROL.gear_down),
    trigger: table.truthy(CONTROL.trigger),
    release: table.truthy(CONTROL.release),
    weaponStation: read.station(),
    countermeasures: !strict && table.truthy(CONTROL.countermeasures),
    jamming: !strict && table.truthy(CONTROL.jamming),
    sideThrust: strict ? 0 : read.lever(CONTROL.side_thrust, -1),
    verticalThrust: strict ? 0 : read.lever(CONTROL.vertical_thrust, -1),
    weaponsHold: false,
    launcher: null,
  };
}
