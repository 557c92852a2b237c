import { didYouMean } from '../../pack';
import type { Entity } from '../world/entity';
import { type Parcel, transmit } from '../world/radio';
import { livingAt } from '../world/world';
import { command, numberIn, optional, type Parameter, Refusal, SWITCH } from './command';

/** Above a mission's orders, unless it marks them as urgent. */
const USUAL_PRIORITY = 80;
/** What an order takes of the radio's room, in values. */
const ORDER_SIZE = 24;

/** By name or by index, since a mission's trigger knows only names. */
const CRAFT: Parameter<Entity> = {
  kind: 'entity',
  read(word, world) {
    const living = world.entities.filter(({ death }) => !death);
    const entity = living.find(({ name }) => name === word) ?? livingAt(world, Number(word));
    if (entity) return entity;
    const names = living.map(({ name }) => name);
    throw new Refusal(`No living entity has the name or index "${word}".${didYouMean(word, names)}`);
  },
};

/** Scripts may add modes, so only the listener can tell which exist. */
const MODE: Parameter<string> = {
  kind: 'word',
  read(word) {
    if (/^\w{1,64}$/.test(word)) return word;
    throw new Refusal('A mode is named by up to 64 letters, digits and underscores.');
  },
};

export const orderCommand = command({
  name: 'order',
  summary: 'Radios an order to a pilot of the modes pack. The mode "clear" withdraws all its orders.',
  parameters: {
    craft: CRAFT,
    mode: MODE,
    target: optional(CRAFT, null),
    '--priority': optional(numberIn(0, 1000, true), USUAL_PRIORITY),
    '--wing': SWITCH,
  },
  effect(world, { craft, mode, target, '--priority': priority, '--wing': wing }) {
    const fields: [string, Parcel][] = [
      ['mode', mode],
      ['priority', BigInt(priority)],
      ['wing', wing],
    ];
    if (target) fields.push(['target', target.name]);
    const parcel = Object.freeze(fields);
    if (!transmit(world, craft, { audience: { id: craft.id }, topic: 'order', parcel, size: ORDER_SIZE }))
      throw new Refusal('The radio is full. Try again in a few seconds.');
    return `Ordered ${craft.name}${wing ? ' and its wing' : ''}: ${mode}${target ? ` ${target.name}` : ''}.`;
  },
});
