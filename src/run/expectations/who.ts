import * as z from 'zod';
import { label } from '../../pack';
import type { Entity, World } from '../../sim';
import type { Member } from '../roster';
import { listed } from './expectation';

/** One value, or a list of them. */
export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const list = z.array(item).min(1);
  const single = item.transform((value) => [value]);
  // A union would say only that neither fits, where each of these says why.
  return z.unknown().transform((value, context) => {
    const { data, error } = (Array.isArray(value) ? list : single).safeParse(value);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
    return data ?? z.NEVER;
  });
}

export const names = oneOrMore(label);

/** The subjects of an expectation: objects by id, and whole sides, with whatever spawns into them. */
export class Who {
  constructor(
    readonly objects: ReadonlySet<string>,
    readonly sides: ReadonlySet<string>,
  ) {}

  /** Whether it names just one object. */
  get single(): boolean {
    return this.objects.size === 1 && this.sides.size === 0;
  }

  get wording(): string {
    return listed([...this.objects, ...Array.from(this.sides, (side) => `side ${side}`)]);
  }

  among(members: readonly Member[]): Member[] {
    return members.filter(({ name, side }) => this.objects.has(name) || this.sides.has(side));
  }

  /** Of a side, only what moves by itself has a flight to look at. */
  flies({ name, faction, motion }: Entity, world: World): boolean {
    return this.objects.has(name) || (motion !== null && this.sides.has(world.sides[faction]?.id));
  }

  /** The first object that is named and not among these. */
  missingFrom(present: Iterable<{ readonly name: string }>): string | undefined {
    const found = new Set(Array.from(present, ({ name }) => name));
    return [...this.objects].find((name) => !found.has(name));
  }
}
