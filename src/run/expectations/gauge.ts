// What `always`, `sometime` and `at_end` share: one value, of some subjects, over a span, against a range.
import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../math';
import { label } from '../../pack';
import type { World } from '../../sim';
import { type Entry, fail, type Ruling } from './expectation';
import { missOf, type Range, RANGE_SHAPE, rangeOf } from './range';
import { VALUES } from './values';
import { names, type Who } from './who';
import { figure } from './wording';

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
