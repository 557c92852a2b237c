import type { Controller } from '../controller';
import type { Entity } from '../entity';
import type { World } from '../world';
import type { Words } from './words';

/** A controller that an `ai:` line can name. */
export interface Builtin {
  readonly name: string;
  /** What follows the name, with optional arguments in brackets. `target` is an entity's index. */
  readonly usage: string;
  /** One line, for lists. */
  readonly description: string;
  create(words: Words, self: Entity, world: World): Controller;
}
