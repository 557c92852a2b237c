// A person's order. It goes by radio, as `sortie.send("order", …)` would, and the listener's script makes sense of it.
import type { WorldVector } from '../../math';
import { didYouMean, pointOf } from '../../pack';
import type { Entity } from '../world/entity';
import { type Parcel, transmit } from '../world/radio';
import { livingAt, type World } from '../world/world';
import { command, numberIn, optional, type Parameter, Refusal, SWITCH } from './command';

/** Above a mission's orders, unless it marks them as urgent. */
const USUAL_PRIORITY = 80;
/** What an order takes of the radio's room, in values. */
const ORDER_SIZE = 24;

/** The orders that both bundled pilots take. */
const ORDERS = ['attack', 'defend', 'escort', 'go', 'rearm', 'carry_on'];

/** An entity, a wing or a side, with those of it that are alive. There is at least one. */
interface Group {
  readonly name: string;
  readonly members: readonly Entity[];
}

/** One that is spawned again under its name, as a bot is, gets `#` and a number. */
function answersTo({ name }: Entity, word: unknown): boolean {
  return name === word || name.split('#')[0] === word;
}

/** The mission's `data.wings`. */
function wingsOf({ stage }: World): [name: string, roster: unknown[]][] {
  const wings = Object.entries((stage.mission.data as { wings?: object }).wings ?? {});
  return wings.filter(([, roster]) => Array.isArray(roster));
}

function flying(world: World, test: (entity: Entity) => boolean): Entity[] {
  return world.entities.filter((each) => !each.death && each.motion && each.controller && test(each));
}

function membersOf(world: World, roster: readonly unknown[]): Entity[] {
  return flying(world, (each) => roster.some((name) => answersTo(each, name)));
}

/** The others of its wing or, if it is in none, of its side. */
function matesOf(world: World, self: Entity): Entity[] {
  const wing = wingsOf(world).find(([, roster]) => roster.some((name) => answersTo(self, name)));
  const all = wing ? membersOf(world, wing[1]) : flying(world, ({ faction }) => faction === self.faction);
  return all.filter((each) => each !== self);
}

/** By name or by index, since a mission's trigger knows only names. */
function groupParameter(takesSides: boolean): Parameter<Group> {
  return {
    kind: 'entity',
    read(word, world) {
      const living = world.entities.filter(({ death }) => !death);
      const entity =
        living.find(({ name }) => name === word) ??
        living.find((each) => answersTo(each, word)) ??
        livingAt(world, Number(word));
      if (entity) return { name: entity.name, members: [entity] };
      const wings = new Map(wingsOf(world));
      const sides = takesSides ? world.sides.map(({ id }) => id) : [];
      if (!wings.has(word) && !sides.includes(word)) {
        const names = [...living.map(({ name }) => name), ...wings.keys(), ...sides];
        throw new Refusal(`No living entity has the name or index "${word}".${didYouMean(word, names)}`);
      }
      const members = wings.has(word)
        ? membersOf(world, wings.get(word)!)
        : flying(world, ({ faction }) => sides[faction] === word);
      if (members.length === 0) throw new Refusal(`Nobody of ${word} is flying.`);
      return { name: word, members };
    },
  };
}

/** Scripts may add orders, so only the listener can tell which exist. */
const ORDER: Parameter<string> = {
  kind: 'word',
  choices: () => ORDERS,
  read(word) {
    if (/^\w{1,64}$/.test(word)) return word;
    throw new Refusal('An order is named by up to 64 letters, digits and underscores.');
  },
};

const POINT: Parameter<number[]> = {
  kind: 'word',
  read(word, world) {
    const parts = word.split(',');
    if (parts.length !== 3 || parts.includes(''))
      throw new Refusal(`"${word}" is not three numbers with commas and no spaces, such as 500,1200,-2000.`);
    return parts.map((part) => numberIn(-1e8, 1e8).read(part, world));
  },
};

function parcelOf({ x, y, z }: WorldVector): Parcel {
  return Object.freeze(Object.entries({ x, y, z }));
}

export const orderCommand = command({
  name: 'order',
  summary:
    'Radios an order to a craft, a wing or a side: attack, defend, escort, go, rearm, carry_on, or any mode of a modes pilot.',
  parameters: {
    craft: groupParameter(true),
    order: ORDER,
    target: optional(groupParameter(false), null),
    '--at': optional(POINT, null),
    '--world': SWITCH,
    '--priority': optional(numberIn(0, 1000, true), USUAL_PRIORITY),
    '--wing': SWITCH,
    '--mates': SWITCH,
  },
  effect(world, { craft, order, target, '--at': at, '--priority': priority, ...switches }) {
    const isOne = craft.members[0].name === craft.name;
    const mates = isOne && switches['--mates'];
    // A pilot passes an order on to its own wing, since its script may know of one that the mission does not.
    const wing = isOne && !mates && switches['--wing'];
    const listeners = mates ? matesOf(world, craft.members[0]) : craft.members;
    if (listeners.length === 0) throw new Refusal(`${craft.name} flies alone.`);

    const fields: [string, Parcel][] = [
      ['mode', order],
      ['priority', BigInt(priority)],
      ['wing', wing],
    ];
    if (target) {
      const [{ name, index, faction, position }] = target.members;
      const seen = Object.entries({
        name,
        idx: BigInt(index),
        faction: BigInt(faction),
        pos: parcelOf(position),
      });
      fields.push(['target', target.name], ['pointed', Object.freeze(seen)]);
    }
    if (at)
      fields.push(['at', parcelOf(pointOf(at, switches['--world'] ? null : world.stage.mission.anchor))]);
    const parcel = Object.freeze(fields);
    for (const each of listeners)
      if (!transmit(world, each, { audience: { id: each.id }, topic: 'order', parcel, size: ORDER_SIZE }))
        throw new Refusal('The radio is full. Try again in a few seconds.');
    const who = mates ? `the wingmen of ${craft.name}` : `${craft.name}${wing ? ' and its wing' : ''}`;
    return `Ordered ${who}: ${order}${target ? ` ${target.name}` : ''}.`;
  },
});
