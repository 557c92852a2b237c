// Tacview recordings, to and from a flight log. `syntax` splits a file into frames and lines, which are played here
// into `object`s; `write` goes the other way, and `vocabulary` pairs Tacview's words with Sortie's.
import { TICKS_PER_SECOND, ZERO } from '../../math';
import { FATAL_CAUSES, type WorldEvent } from '../../sim';
import { FIX, FIX_WIDTH, type FlightLog, placingAt, type Trail } from '../flight-log/flight-log';
import type { EntityInfo } from '../recording/frame';
import { UnusableInput } from '../spec';
import { AcmiObject, FULL_HP, isWhole } from './object';
import { type AcmiFrame, badLine, cutNote, framesOf, idOf, type Line, numberOf, updateOf } from './syntax';
import { COLOURS, kindOfType, NEUTRAL_COLOUR } from './vocabulary';

/** A Tacview recording. Tick 0 of its flight log is when the first object appears. */
export interface Acmi {
  readonly flightLog: FlightLog;
  /** How many objects it names, whether or not it ever places them. */
  readonly objects: number;
  /** From tick 0 to its last frame. */
  readonly seconds: number;
  /** The properties of the recording itself, such as `Title` and `DataSource`. */
  readonly globals: ReadonlyMap<string, string>;
  /** Sentences on what was unfinished in the file. They are in the flight log too, as warnings. */
  readonly notes: readonly string[];
}

const MAX_SECONDS = 24 * 3600;
const NO_SIGNATURE = { rcs: 1, ir: 1, visual: 1, laser: 1 };

/** Plays a recording's lines in order of time. */
class Playback {
  readonly globals = new Map<string, string>();
  readonly objects: AcmiObject[] = [];
  readonly logs: WorldEvent[] = [];
  readonly removals = new Map<AcmiObject, number>();
  readonly parents = new Map<AcmiObject, AcmiObject>();
  private readonly present = new Map<string, AcmiObject>();
  /** The latest object to have had each id. An event may name one that has just gone. */
  readonly known = new Map<string, AcmiObject>();

  line(line: Line, tick: number): void {
    if (line.text.startsWith('-')) return this.remove(line, tick);
    const { id, properties } = updateOf(line);
    if (id === '0') {
      for (const [key, value] of properties) {
        if (key === 'Event') this.event(value, tick);
        else this.globals.set(key, value);
      }
      return;
    }
    const object = this.present.get(id) ?? this.introduce(id);
    for (const [key, value] of properties) {
      const parent = key === 'Parent' && this.known.get(idOf(value) ?? '');
      if (parent) this.parents.set(object, parent);
      else object.set(key, value, line);
    }
    object.fix(tick);
  }

  /** Whether a line stops before it says anything, or in the middle of a position. */
  isCutShort(line: Line): boolean {
    if (line.text.startsWith('-')) return !this.present.has(idOf(line.text.slice(1)) ?? '');
    if (idOf(line.text.split(',', 1)[0]) === null) return line.text === '/';
    const { id, properties } = updateOf(line);
    const [key, value] = properties.at(-1) ?? [];
    if (value === undefined) return true;
    return key === 'T' && line.text.endsWith(value) && !isWhole(value, this.present.get(id)?.components);
  }

  private introduce(id: string): AcmiObject {
    const object = new AcmiObject(this.objects.length);
    this.objects.push(object);
    this.present.set(id, object);
    this.known.set(id, object);
    return object;
  }

  private remove(line: Line, tick: number): void {
    const id = idOf(line.text.slice(1));
    if (id === null) throw badLine(line, `"${line.text.slice(0, 40)}" does not remove a hexadecimal id.`);
    const object = this.present.get(id);
    if (object) this.removals.set(object, Math.floor(tick));
    this.present.delete(id);
  }

  private event(value: string, tick: number): void {
    const [kind, ...fields] = value.split('|');
    const object = this.known.get(idOf(fields[0] ?? '') ?? '');
    const text = fields
      .filter((field, place) => place === fields.length - 1 || idOf(field) === null)
      .join(' ');
    if (object && kind === 'Destroyed') object.destroyed = text;
    const told = kind === 'Message' || kind === 'Debug' ? text : [kind, text].filter(Boolean).join(': ');
    this.logs.push({
      kind: 'log',
      tick: Math.floor(tick),
      entity: object?.id ?? null,
      level: 'print',
      text: told,
      source: null,
    });
  }
}

/** Sides are told apart by colour, or else by coalition, and come in the order of Sortie's own colours. */
function sidesOf(objects: readonly AcmiObject[]): {
  names: string[];
  factionOf(object: AcmiObject): number;
} {
  const keyOf = ({ texts }: AcmiObject): string =>
    texts.get('Color') || texts.get('Coalition') || NEUTRAL_COLOUR;
  const names = new Map(
    objects.map((object) => [keyOf(object), object.texts.get('Coalition') || keyOf(object)]),
  );
  const keys = [...new Set([NEUTRAL_COLOUR, ...COLOURS.slice(0, 2), ...names.keys()])];
  const factions = new Map(keys.map((key, faction) => [key, faction]));
  return {
    names: keys.map((key, faction) => (faction === 0 ? 'neutral' : (names.get(key) ?? key))),
    factionOf: (object) => factions.get(keyOf(object))!,
  };
}

function infoOf(
  { id, texts, fixes }: AcmiObject,
  faction: number,
  parent: AcmiObject | undefined,
): EntityInfo {
  const type = texts.get('Type') ?? '';
  const typeName = texts.get('Name') || type.split('+').pop() || 'Object';
  return {
    id,
    index: id,
    name: texts.get('Pilot') || texts.get('CallSign') || typeName,
    type,
    typeName,
    ...kindOfType(type),
    parent: parent?.id ?? null,
    faction,
    maxHp: FULL_HP,
    mesh: '',
    meshVariant: '',
    signatures: NO_SIGNATURE,
    turrets: [],
    spawnTick: Math.ceil(fixes[FIX.tick]),
    death: null,
  };
}

function lifeEvents(
  { info, fixes }: Trail,
  destroyed: string | null,
  removedTick: number | undefined,
): WorldEvent[] {
  const { id: entity, spawnTick, parent, category, typeName } = info;
  const events: WorldEvent[] = [{ kind: 'spawn', tick: spawnTick, entity }];
  if (category === 'projectile' && parent !== null) {
    events.push({
      kind: 'launch',
      tick: spawnTick,
      entity: parent,
      projectile: entity,
      weapon: typeName,
      target: null,
    });
  }
  if (removedTick === undefined) return events;
  const harmless = category === 'projectile' ? 'spent' : 'removed';
  const cause =
    destroyed === null ? harmless : (FATAL_CAUSES.find((known) => known === destroyed) ?? 'blast');
  const { position } = placingAt(fixes, fixes.length - FIX_WIDTH);
  return [
    ...events,
    {
      kind: 'death',
      tick: Math.max(removedTick, spawnTick),
      entity,
      cause,
      by: null,
      position,
      velocity: ZERO,
    },
  ];
}

/** Lines that only describe the recording do not start it. */
function startOf(frames: readonly AcmiFrame[]): number {
  return frames.find(({ lines }) => lines.some(({ text }) => !text.startsWith('0,')))?.seconds ?? 0;
}

/** Times are written to a few places, so one that is meant to be a tick's is only near it. */
function tickOf(seconds: number): number {
  const tick = Math.max(0, seconds * TICKS_PER_SECOND);
  return Math.abs(tick - Math.round(tick)) < 0.01 ? Math.round(tick) : tick;
}

/** Reads a plain or zipped recording. Throws `UnusableInput`, with the line, if it cannot. */
export function readAcmi(bytes: Uint8Array): Acmi {
  const notes: string[] = [];
  const frames = framesOf(bytes, notes);
  const startS = startOf(frames);
  const seconds = frames[frames.length - 1].seconds - startS;
  if (seconds > MAX_SECONDS) throw new UnusableInput('The recording is longer than the limit of 24 hours.');
  const playback = new Playback();
  for (const frame of frames) {
    for (const line of frame.lines) {
      if (!line.ended && playback.isCutShort(line)) notes.push(cutNote(line));
      else {
        if (!line.ended) notes.push(`Line ${line.number} has no line end. Its last value may be cut short.`);
        playback.line(line, tickOf(frame.seconds - startS));
      }
    }
  }
  const warnings = notes.map((text): WorldEvent => ({
    kind: 'log',
    tick: 0,
    entity: null,
    level: 'warn',
    text,
    source: null,
  }));

  const { globals } = playback;
  const [lonDeg, latDeg] = ['ReferenceLongitude', 'ReferenceLatitude'].map(
    (key) => numberOf(globals.get(key) ?? '') ?? 0,
  );
  const placed = playback.objects.filter(({ fixes }) => fixes.length > 0);
  for (const object of placed) object.settle(lonDeg, latDeg);
  const sides = sidesOf(placed);
  const trails = placed.map((each) => ({
    info: infoOf(each, sides.factionOf(each), playback.parents.get(each)),
    fixes: each.fixes,
  }));
  const lives = trails.flatMap((trail, place) =>
    lifeEvents(trail, placed[place].destroyed, playback.removals.get(placed[place])),
  );

  const first = (trails.find(({ info }) => info.category === 'air_vehicle') ?? trails[0])?.fixes;
  const origin = { lonDeg: first?.[FIX.lon] ?? lonDeg, latDeg: first?.[FIX.lat] ?? latDeg, altitudeM: 0 };
  const solarHours =
    (Date.parse(globals.get('ReferenceTime') ?? '') / 1000 + startS) / 3600 + origin.lonDeg / 15;
  const flightLog: FlightLog = {
    scene: {
      title: globals.get('Title') || 'Tacview recording',
      origin,
      sides: sides.names,
      runways: [],
      zones: [],
    },
    hour: Number.isFinite(solarHours) ? ((solarHours % 24) + 24) % 24 : 12,
    weather: 'clear',
    ticks: Math.floor(tickOf(seconds)) + 1,
    outcome: null,
    trails,
    events: [...warnings, ...lives, ...playback.logs].sort((a, b) => a.tick - b.tick),
  };
  return { flightLog, objects: playback.objects.length, seconds, globals, notes };
}
