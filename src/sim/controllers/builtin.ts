import type { WorldVector } from '../../math';
import type { Controller } from '../world/controller';
import type { Entity } from '../world/entity';
import { livingAt, type World } from '../world/world';

/** A controller that an `ai:` line can name. */
export interface Builtin {
  readonly name: string;
  /** What follows the name, with optional arguments in brackets. `target` is an entity's index. */
  readonly usage: string;
  /** One line, for lists. */
  readonly description: string;
  create(words: LineArguments, self: Entity, world: World): Controller;
}

/** Why an `ai:` line is rejected. */
export class BadLine extends Error {}

/** The values that an argument may take. */
export interface Bounds {
  readonly text: string;
  allows(value: number): boolean;
}

export const ANY: Bounds = { text: 'a number', allows: () => true };
export const POSITIVE: Bounds = { text: 'a number above 0', allows: (value) => value > 0 };
export const NOT_NEGATIVE: Bounds = { text: 'a number from 0 up', allows: (value) => value >= 0 };
export const WHOLE: Bounds = {
  text: 'a whole number from 0 up',
  allows: (value) => Number.isInteger(value) && value >= 0,
};

export function upTo(most: number): Bounds {
  return { text: `a number from 0 to ${most}`, allows: (value) => value >= 0 && value <= most };
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Reads a line's arguments in order. Each method throws `BadLine` at a word that it cannot use. */
export class LineArguments {
  constructor(
    /** The whole line, which labels its controller. */
    readonly line: string,
    private readonly left: string[],
    private readonly world: World,
  ) {}

  get remain(): boolean {
    return this.left.length > 0;
  }

  /** Without a default, the argument is required. */
  number(name: string, bounds: Bounds, otherwise?: number): number {
    if (!this.remain && otherwise !== undefined) return otherwise;
    const word = this.next(name);
    const value = DECIMAL.test(word) ? Number(word) : NaN;
    if (!Number.isFinite(value) || !bounds.allows(value))
      throw new BadLine(`${name} must be ${bounds.text}, not "${word}"`);
    return value;
  }

  /** Raw world coordinates, whatever the mission's anchor. */
  point(): WorldVector {
    return { x: this.number('x', ANY), y: this.number('y', ANY), z: this.number('z', ANY) };
  }

  choice<Option extends string>(name: string, options: readonly Option[], otherwise?: Option): Option {
    if (!this.remain && otherwise !== undefined) return otherwise;
    const word = this.next(name);
    const option = options.find((each) => each === word);
    if (!option) throw new BadLine(`${name} must be one of ${options.join(', ')}, not "${word}"`);
    return option;
  }

  /** Takes a flag out of the line, wherever it stands. */
  flag(word: string): boolean {
    const place = this.left.indexOf(word);
    if (place >= 0) this.left.splice(place, 1);
    return place >= 0;
  }

  /** The entity that holds an index now. */
  target(): Entity {
    const named = this.world.entities.find(({ name }) => name === this.left[0] && !DECIMAL.test(name));
    if (named)
      throw new BadLine(`the target is an index, not an id: for ${named.name}, write ${named.index}`);
    const index = this.number('target', WHOLE);
    const target = livingAt(this.world, index);
    if (!target)
      throw new BadLine(
        `no entity has the index ${index} yet; in a mission, only an earlier object that is not a player slot has one`,
      );
    return target;
  }

  private next(name: string): string {
    const word = this.left.shift();
    if (word === undefined) throw new BadLine(`${name} is missing`);
    return word;
  }
}
