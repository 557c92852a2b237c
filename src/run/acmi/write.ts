import { TICKS_PER_SECOND } from '../../math';
import type { WorldEvent } from '../../sim';
import { FIX, FIX_WIDTH, type FlightLog, LOGGED_CHANNELS, type Trail } from '../flight-log/flight-log';
import type { Tolerance } from '../flight-log/writer';
import { escaped, HEADER } from './syntax';
import { COLOURS, NEUTRAL_COLOUR, PROPERTIES, typeOfKind } from './vocabulary';

/** With the rounding below, an export read back stays within 1 m and 0.1° of the flight on every tick. */
export const ACMI_TOLERANCE: Tolerance = { metres: 0.5, degrees: 0.07 };

/** Decimal places, by a fix's column from the longitude on. */
const PLACES = [7, 7, 2, 3, 3, 3];

/** A mission has an hour and no date. At an equinox, the sun stands where the page drew it. */
const REFERENCE_DAY_MS = Date.UTC(2030, 2, 20);

/** A plain decimal with no trailing zeros. */
function decimal(value: number, places: number): string {
  return value
    .toFixed(places)
    .replace(/\.?0+$/, '')
    .replace(/^-0$/, '0');
}

/** Id 0 is the recording's own. */
function hex(id: number): string {
  return (id + 1).toString(16);
}

function introduction({ info }: Trail, sides: readonly string[]): string[] {
  const colour = info.faction === 0 ? NEUTRAL_COLOUR : COLOURS[(info.faction - 1) % COLOURS.length];
  return [
    `Type=${typeOfKind(info)}`,
    `Name=${escaped(info.typeName)}`,
    ...(info.parent === null ? [`Pilot=${escaped(info.name)}`] : [`Parent=${hex(info.parent)}`]),
    `Coalition=${escaped(sides[info.faction] ?? `faction ${info.faction}`)}`,
    `Color=${colour}`,
  ];
}

/** Each fix as a line that holds only what has changed. */
function* linesOfTrail(trail: Trail, sides: readonly string[]): Generator<[tick: number, line: string]> {
  const { fixes, info } = trail;
  const written: string[] = [];
  const ifNew = (column: number, text: string): string =>
    written[column] === text ? '' : (written[column] = text);
  for (let at = 0; at < fixes.length; at += FIX_WIDTH) {
    const transform = PLACES.map((places, place) =>
      ifNew(place, decimal(fixes[at + FIX.lon + place], places)),
    );
    const fields = [
      hex(info.id),
      `T=${transform.join('|')}`,
      ...(at === 0 ? introduction(trail, sides) : []),
    ];
    LOGGED_CHANNELS.forEach((name, place) => {
      const value = fixes[at + FIX.channels + place] / (name === 'hp' ? info.maxHp : 1);
      const text = Number.isFinite(value) && ifNew(PLACES.length + place, decimal(value, 2));
      if (text) fields.push(`${PROPERTIES[name]}=${text}`);
    });
    yield [fixes[at + FIX.tick], fields.join(',')];
  }
}

function eventLine(kind: string, entity: number | null, text = ''): string {
  // The format has no way to write a bar in an event's text.
  return `0,Event=${[kind, ...(entity === null ? [] : [hex(entity)]), escaped(text.replaceAll('|', '¦'))].join('|')}`;
}

function linesOfEvent(event: WorldEvent): string[] {
  switch (event.kind) {
    case 'log':
      // Tacview hides a `Debug` event unless it is started with a flag.
      return event.text
        .split(/\r\n?|\n/)
        .map((line) => eventLine('Message', event.entity, line.replaceAll('\t', ' ')));
    case 'radio':
      return [eventLine('Message', null, `${event.speaker}: ${event.text}`)];
    case 'outcome':
      return [eventLine('Bookmark', null, `Mission ${event.outcome}`)];
    case 'clearance':
      if (event.clearance === 'departed') return [eventLine('TakenOff', event.entity)];
      return event.clearance === 'landed' ? [eventLine('Landed', event.entity)] : [];
    case 'death': {
      const unharmed = event.cause === 'removed' || event.cause === 'departed';
      const notice =
        event.cause === 'spent'
          ? []
          : [eventLine(unharmed ? 'LeftArea' : 'Destroyed', event.entity, event.cause)];
      return [...notice, `-${hex(event.entity)}`];
    }
    default:
      return [];
  }
}

/** A flight log as the text of a Tacview recording. */
export function writeAcmi({ scene, hour, trails, events, ticks }: FlightLog): string {
  const frames = new Map<number, string[]>([[ticks, []]]);
  const add = (tick: number, line: string): unknown =>
    frames.get(tick)?.push(line) ?? frames.set(tick, [line]);
  for (const trail of trails) for (const [tick, line] of linesOfTrail(trail, scene.sides)) add(tick, line);
  // A store that bursts as it leaves the rail is never seen, so it has nothing to remove.
  const seen = new Set(trails.map(({ info }) => info.id));
  for (const event of events) {
    if (event.kind !== 'death' || seen.has(event.entity))
      for (const line of linesOfEvent(event)) add(event.tick, line);
  }
  const utcSeconds = Math.round(3600 * (hour - scene.origin.lonDeg / 15));
  const lines = [
    ...HEADER,
    `0,ReferenceTime=${new Date(REFERENCE_DAY_MS + 1000 * utcSeconds).toISOString().replace('.000', '')}`,
    `0,DataSource=Sortie,DataRecorder=Sortie,Title=${escaped(scene.title)}`,
    ...[...frames]
      .sort(([a], [b]) => a - b)
      .flatMap(([tick, frame]) => [`#${decimal(tick / TICKS_PER_SECOND, 6)}`, ...frame]),
  ];
  return `${lines.join('\n')}\n`;
}
