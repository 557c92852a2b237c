import { atan2, bearingOf, degrees, dot, horizonAt, hypot, subtract } from '../../math';
import { FIX, FIX_WIDTH, LOGGED_CHANNELS, placingAt } from '../flight-log/flight-log';
import { badLine, type Line, numberOf } from './syntax';
import { PROPERTIES } from './vocabulary';

/** An imported object's hit points when it is whole. */
export const FULL_HP = 100;

const COLUMNS = new Map(LOGGED_CHANNELS.map((name, place) => [PROPERTIES[name], FIX.channels + place]));

/** A transform has three numbers of place, and with 6 or 9 components three of attitude after them. */
const FORMS = new Map([
  [3, 3],
  [5, 3],
  [6, 6],
  [9, 6],
]);

/** Whether a transform has a form, no fewer components than its object has had, and ends in no half of a number. */
export function isWhole(transform: string, earlierComponents = 0): boolean {
  const components = transform.split('|');
  const last = components[components.length - 1];
  const endsWell = last.trim() === '' || numberOf(last) !== null;
  return FORMS.has(components.length) && components.length >= earlierComponents && endsWell;
}

/** Two fixes nearer than this give no direction. */
const STILL_M = 0.5;

/** One object of a recording, from its first line to its removal. */
export class AcmiObject {
  /** Every property that is no channel, as last set. */
  readonly texts = new Map<string, string>();
  readonly fixes: number[] = [];
  /** The text of its `Destroyed` event, if it had one. */
  destroyed: string | null = null;
  /** How many its last transform had. */
  components = 0;
  private readonly now = Array.from({ length: FIX_WIDTH }, (_, column) => (column < FIX.channels ? 0 : NaN));
  private placed = false;
  private oriented = false;

  constructor(readonly id: number) {}

  set(key: string, value: string, line: Line): void {
    const column = COLUMNS.get(key);
    if (key === 'T') this.move(value, line);
    else if (column === undefined) this.texts.set(key, value);
    else this.now[column] = (numberOf(value) ?? NaN) * (key === PROPERTIES.hp ? FULL_HP : 1);
  }

  /** Keeps where it is now. A second fix at one time replaces the first. */
  fix(tick: number): void {
    if (!this.placed) return;
    if (this.fixes[this.fixes.length - FIX_WIDTH + FIX.tick] === tick) this.fixes.length -= FIX_WIDTH;
    this.now[FIX.tick] = tick;
    this.fixes.push(...this.now);
  }

  /** Adds the recording's reference point, and points an object with no attitude along its path. */
  settle(lonDeg: number, latDeg: number): void {
    const { fixes } = this;
    for (let at = 0; at < fixes.length; at += FIX_WIDTH) {
      fixes[at + FIX.lon] += lonDeg;
      fixes[at + FIX.lat] += latDeg;
    }
    if (this.oriented) return;
    let [heading, pitch] = [0, 0];
    for (let at = 0; at < fixes.length; at += FIX_WIDTH) {
      const { position } = placingAt(fixes, at);
      const path = subtract(
        placingAt(fixes, Math.min(at + FIX_WIDTH, fixes.length - FIX_WIDTH)).position,
        position,
      );
      const horizon = horizonAt(position);
      const [levelM, upM] = [hypot(dot(path, horizon.east), dot(path, horizon.north)), dot(path, horizon.up)];
      if (hypot(levelM, upM) > STILL_M) [heading, pitch] = [bearingOf(path, horizon), atan2(upM, levelM)];
      fixes[at + FIX.heading] = degrees(heading);
      fixes[at + FIX.pitch] = degrees(pitch);
    }
  }

  /** An empty component is unchanged. */
  private move(transform: string, line: Line): void {
    const components = transform.split('|');
    const used = FORMS.get(components.length);
    if (!used) throw badLine(line, `T has ${components.length} components, where it needs 3, 5, 6 or 9.`);
    for (let place = 0; place < used; place++) {
      if (components[place].trim() === '') continue;
      const value = numberOf(components[place]);
      if (value === null) throw badLine(line, `"${components[place].slice(0, 40)}" in T is not a number.`);
      this.now[FIX.lon + place] = value;
    }
    this.components = components.length;
    this.placed = true;
    this.oriented ||= used > 3;
  }
}
