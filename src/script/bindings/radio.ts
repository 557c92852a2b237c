import { listOf, type LuaValue, recordOf } from '../../lua';
import { type Audience, emit, factionOf, listen, livingAt, transmit } from '../../sim';
import { RADIO } from '../api/radio';
import { shorten } from '../faults';
import type { Call } from '../host';
import { bind } from './bind';
import { warnOnce } from './call-site';
import { VALUE_COST } from './costs';
import { sizeOfText, unwrap, wrap } from './parcels';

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
