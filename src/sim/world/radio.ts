// Messages between controllers, which otherwise share nothing.
import type { Entity } from './entity';
import { createFeed, type EventFeed, expire, type Notice, noticesFrom } from './feed';
import type { World } from './world';

export type ParcelKey = boolean | number | bigint | string;

/** Data that belongs to no script: a scalar, or the frozen entries of a table. A BigInt is an integer. */
export type Parcel = ParcelKey | readonly (readonly [ParcelKey, Parcel])[];

/** A parcel with a measure of the work and memory that it takes: about one for each value. */
export interface Payload {
  readonly parcel: Parcel | undefined;
  readonly size: number;
}

/** One entity by its id, a side, or everyone. */
export type Audience = { readonly id: number } | { readonly faction: number } | 'all';

export interface Message extends Notice, Payload {
  readonly sender: Pick<Entity, 'id' | 'index' | 'name' | 'faction'>;
  readonly audience: Audience;
  readonly topic: string;
}

export interface Radio {
  readonly messages: EventFeed<Message>;
  /** The size of all the messages that are still up. */
  load: number;
}

/** Bounds the memory of the last ten seconds' messages. A hundred talkative bots use a third of it. */
const MAX_RADIO_LOAD = 500_000;

export function createRadio(): Radio {
  return { messages: createFeed(), load: 0 };
}

function clearOld({ radio, tick }: World): void {
  for (const { size } of expire(radio.messages, tick)) radio.load -= size;
}

/** False if the air is full. */
export function transmit(world: World, self: Entity, content: Omit<Message, 'tick' | 'sender'>): boolean {
  const { radio, tick } = world;
  clearOld(world);
  if (radio.load + content.size > MAX_RADIO_LOAD) return false;
  const { id, index, name, faction } = self;
  radio.messages.notices.push(Object.freeze({ ...content, tick, sender: { id, index, name, faction } }));
  radio.load += content.size;
  return true;
}

function isFor({ audience, sender }: Message, self: Entity): boolean {
  if (audience === 'all') return sender.id !== self.id;
  return 'id' in audience
    ? audience.id === self.id
    : audience.faction === self.faction && sender.id !== self.id;
}

/**
 * What has come for an entity since it last listened. It stops once the effort, which counts one for a message
 * to another and the size of its own, reaches `mostEffort`, so that no sender can exhaust a listener.
 */
export function listen(world: World, self: Entity, mostEffort: number): { heard: Message[]; effort: number } {
  const heard: Message[] = [];
  let effort = 0;
  clearOld(world);
  for (const [message, next] of noticesFrom(world.radio.messages, self.inbox.nextMessage, world.tick)) {
    const mine = isFor(message, self);
    if (mine) heard.push(message);
    self.inbox.nextMessage = next;
    effort += mine ? message.size : 1;
    if (effort >= mostEffort) break;
  }
  return { heard, effort };
}
