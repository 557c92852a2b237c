// What `always`, `sometime` and `at_end` share: one value, of some subjects, over a span, against a range.
import * as z from 'zod';
import { addScaled, distance, dot, length, subtract, TICKS_PER_SECOND, toMap, upAt } from '../../math';
import { label } from '../../pack';
import type { Entity, World } from '../../sim';
import { type Channel, CHANNELS, channelsOf, COLUMN, derive, DERIVED_CHANNELS, isDerived } from '../channels';
import { type Entry, fail, figure, type Ruling } from './expectation';
import { missOf, type Range, RANGE_SHAPE, rangeOf } from './range';
import { names, type Who } from './who';

// The numbers that an expectation can bound.

export interface Value {
  readonly label: string;
  readonly unit: string;
  /** Whether it is measured to a second object. */
  readonly relative?: boolean;
  /** NaN where the entity has no such value. */
  of(self: Entity, world: World, other: Entity): number;
}

function channel(name: Channel, { label, unit }: { label: string; unit: string }): Value {
  const of = (self: Entity): number =>
    isDerived(name) ? derive(name, self) : channelsOf(self)[COLUMN[name]];
  return { label, unit, of };
}

/** From the mission's anchor or, if it has none, from the world's origin, where east is +X and north is -Z. */
function placeOf({ position }: Entity, { stage }: World): { eastM: number; northM: number } {
  const { anchor } = stage.mission;
  return anchor ? toMap(anchor, position) : { eastM: position.x, northM: -position.z };
}

function groundDistance(self: Entity, other: Entity): number {
  const [line, up] = [subtract(other.position, self.position), upAt(self.position)];
  return length(addScaled(line, up, -dot(line, up)));
}

const VALUES: Readonly<Record<string, Value>> = {
  ...Object.fromEntries(
    Object.entries({ ...DERIVED_CHANNELS, ...CHANNELS }).map(([name, about]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      channel(name as Channel, about),
    ]),
  ),
  shots: { label: 'Shots fired', unit: '', of: ({ armament }) => armament?.shots ?? 0 },
  east: { label: 'Place east', unit: 'm', of: (self, world) => placeOf(self, world).eastM },
  north: { label: 'Place north', unit: 'm', of: (self, world) => placeOf(self, world).northM },
  distance: {
    label: 'Distance',
    unit: 'm',
    relative: true,
    of: (self, _, other) => distance(self.position, other.position),
  },
  ground_distance: {
    label: 'Ground distance',
    unit: 'm',
    relative: true,
    of: (self, _, other) => groundDistance(self, other),
  },
};

const seconds = z.number().min(0).optional();

export const valueName = z.enum(Object.keys(VALUES));
export const GAUGE_SHAPE = { of: names, to: label.optional(), ...RANGE_SHAPE };
export const SPAN_SHAPE = { from: seconds, until: seconds };

type Fields = z.output<z.ZodObject<typeof GAUGE_SHAPE & typeof SPAN_SHAPE>>;

export interface Reading {
  readonly name: string;
  readonly entity: number;
  readonly tick: number;
  readonly value: number;
  /** How far outside the range it is. */
  readonly miss: number;
}

const ANYTHING: Range = { min: -Infinity, max: Infinity, wording: '' };

export class Gauge {
  readonly who: Who;
  readonly range: Range;
  private readonly unit: string;

  constructor(
    private readonly valueName: string,
    private readonly fields: Fields,
    entry: Entry,
  ) {
    const { unit, relative = false } = VALUES[valueName];
    const { to, from = 0, until = Infinity } = fields;
    this.who = entry.who('of');
    this.unit = unit === '' || unit === '°' ? unit : ` ${unit}`;
    this.range = rangeOf(fields, entry, this.unit) ?? ANYTHING;
    if (this.range === ANYTHING) entry.complain('min', 'Give "min" or "max", or "near" and "within".');
    if (from > until) entry.complain('until', `"until" (${until}) comes before "from" (${from}).`);
    if (relative !== (to !== undefined))
      entry.complain(
        'to',
        relative ? `"${valueName}" needs "to", the id of an object.` : 'Only a distance takes "to".',
      );
    else if (to !== undefined && entry.who('to').sides.size > 0)
      entry.complain('to', '"to" must be an object, not a side.');
  }

  /** "Altitude of trainer" */
  get subject(): string {
    const { to } = this.fields;
    return `${VALUES[this.valueName].label} of ${this.who.wording}${to === undefined ? '' : ` to ${to}`}`;
  }

  /** " from 10 s until 60 s", or nothing. */
  get span(): string {
    const { from, until } = this.fields;
    return `${from ? ` from ${from} s` : ''}${until === undefined ? '' : ` until ${until} s`}`;
  }

  /** Whether a run of this many ticks has left the span behind. */
  isPast(ticks: number): boolean {
    return ticks > (this.fields.until ?? Infinity) * TICKS_PER_SECOND;
  }

  /** This tick's reading of each living subject, if the tick is in the span. */
  read(world: World): Reading[] {
    const { tick, entities } = world;
    const { to, from = 0 } = this.fields;
    const readings: Reading[] = [];
    if (tick < from * TICKS_PER_SECOND || this.isPast(tick)) return readings;
    const other = to === undefined ? null : entities.find(({ name }) => name === to);
    if (other === undefined) return readings;
    for (const self of entities) {
      if (self === other || !this.who.flies(self, world)) continue;
      const value = VALUES[this.valueName].of(self, world, other ?? self);
      if (!Number.isNaN(value))
        readings.push({ name: self.name, entity: self.id, tick, value, miss: this.missOf(value) });
    }
    return readings;
  }

  show({ value }: Reading): string {
    return `${figure(value)}${this.unit}`;
  }

  /** A bound that nothing was held to has not been met. Null if every subject was read. */
  unread(readings: ReadonlyMap<number, Reading>): Ruling | null {
    const missing =
      this.who.missingFrom(readings.values()) ?? (readings.size === 0 ? this.who.wording : null);
    return missing === null ? null : fail(`There was no reading of ${missing}${this.span}.`);
  }

  private missOf(value: number): number {
    const miss = missOf(this.range, value);
    // A heading of 359° is near north.
    const wraps = this.valueName === 'heading' && Number.isFinite(this.range.max - this.range.min);
    return wraps ? Math.min(miss, missOf(this.range, value - 360), missOf(this.range, value + 360)) : miss;
  }
}
