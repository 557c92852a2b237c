import { isTable, listOf, LuaTable, type LuaValue, recordOf, textOf } from '../../lua';
import {
  type Audience,
  emit,
  factionOf,
  listen,
  livingAt,
  type Parcel,
  type ParcelKey,
  type Payload,
  transmit,
} from '../../sim';
import { RADIO } from '../api/radio';
import { shorten } from '../runtime/faults';
import type { Call } from '../runtime/host';
import { bind, VALUE_COST, warnOnce } from './bind';

// Data on its way into a script, or from one script to another.

/** The most that one message or briefing holds. Text counts as a value for every 16 characters. */
const MAX_SIZE = 4000;
const MAX_DEPTH = 16;

function sizeOfText(text: string): number {
  return 1 + (text.length >> 4);
}

/** Copies a value out of a script. `place` is the argument to blame. */
export function wrap(call: Call, root: LuaValue, place: number): Payload {
  let size = 0;

  function scalar(value: NonNullable<LuaValue>): ParcelKey {
    if (typeof value === 'object')
      call.argumentError(place, `a ${textOf(value)} cannot be ${isTable(value) ? 'a key' : 'copied'}`);
    count(typeof value === 'string' ? sizeOfText(value) : 1);
    return value;
  }

  function count(values: number): void {
    call.charge(VALUE_COST * values);
    if ((size += values) > MAX_SIZE) call.argumentError(place, 'it holds more than 4,000 keys and values');
  }

  function visit(value: NonNullable<LuaValue>, depth: number): Parcel {
    if (!isTable(value)) return scalar(value);
    if (depth >= MAX_DEPTH)
      call.argumentError(place, `it nests more than ${MAX_DEPTH} deep, or holds itself`);
    count(1);
    return Object.freeze(
      Array.from(value.entries(), ([key, item]) => [scalar(key), visit(item, depth + 1)] as const),
    );
  }

  const parcel = root === undefined ? root : visit(root, 0);
  return { parcel, size };
}

/** A fresh copy for a script. The caller charges for it. */
export function unwrap(parcel: Parcel | undefined): LuaValue {
  if (typeof parcel !== 'object') return parcel;
  const table = new LuaTable();
  for (const [key, item] of parcel) table.set(key, unwrap(item));
  return table;
}

/** What a TOML or YAML file holds, as Lua values. Whole numbers are integers, and a date is its ISO text. */
export function fromData(call: Call, data: unknown): LuaValue {
  call.charge(VALUE_COST * (typeof data === 'string' ? sizeOfText(data) : 1));
  if (typeof data === 'number') return Number.isSafeInteger(data) ? BigInt(data) : data;
  if (data instanceof Date) return data.toISOString();
  if (typeof data !== 'object' || data === null) return (data ?? undefined) as LuaValue;
  const table = new LuaTable();
  if (Array.isArray(data)) data.forEach((item, place) => table.set(BigInt(place + 1), fromData(call, item)));
  else for (const [key, item] of Object.entries(data)) table.set(key, fromData(call, item));
  return table;
}

const MAX_SPOKEN = 200;
/** In instructions. */
const SPEECH_COST = 200;
/** What a message takes besides its topic and data, and the most that one call takes in; both in values. */
const ENVELOPE_SIZE = 10;
const MOST_RECEIVED = 20_000;

const MESSAGE = recordOf({
  topic: 'string',
  data: 'value',
  from: 'integer',
  name: 'string',
  faction: 'integer',
});

function audienceOf(call: Call, to: LuaValue): Audience | null {
  const { self, world } = call.host;
  if (to === undefined) return { faction: self.faction };
  if (to === 'all') return to;
  if (typeof to === 'string') {
    const faction = factionOf(world.sides, to);
    return world.sides[faction].id === to ? { faction } : null;
  }
  const listener = livingAt(world, call.integer(3));
  return listener && { id: listener.id };
}

export const radio = bind(RADIO, {
  say(call, text) {
    const { self, world } = call.host;
    call.charge(SPEECH_COST);
    emit(world, 'radio', { entity: self.id, speaker: self.name, text: shorten(text, MAX_SPOKEN) });
  },
  send(call, topic, data, to) {
    const audience = audienceOf(call, to);
    const { parcel, size } = wrap(call, data, 2);
    const cover = ENVELOPE_SIZE + sizeOfText(topic);
    call.charge(VALUE_COST * cover);
    if (topic.length > MAX_SPOKEN) call.argumentError(1, `it is longer than ${MAX_SPOKEN} characters`);
    if (!audience) return false;
    const sent = transmit(call.host.world, call.host.self, { audience, topic, parcel, size: size + cover });
    if (!sent) warnOnce(call, 'The radio carries 500,000 values in 10 s. Messages beyond that are not sent.');
    return sent;
  },
  receive(call) {
    const { heard, effort } = listen(call.host.world, call.host.self, MOST_RECEIVED);
    call.charge(VALUE_COST * effort);
    return listOf(
      heard.map(({ topic, parcel, sender }) =>
        MESSAGE(topic, unwrap(parcel), sender.index, sender.name, sender.faction),
      ),
    );
  },
});
