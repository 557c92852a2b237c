import type { Recording } from '../../../run';
import type { WorldEvent } from '../../../sim';
import { eventDigest } from '../../playback/events';
import { fate, nameOf, roughFigure, spaced } from '../../playback/wording';
import { sideToken } from '../../theme/sides';
import type { Glyph, Lane, Mark } from '../lane';

/** Rounds or hits closer together than this are one mark. */
const BURST_GAP_TICKS = 30;

interface Digest {
  /** By observer. Everyone's together would bury the rest. */
  readonly contacts: Map<number, Mark[]>;
  readonly minor: Mark[];
  readonly major: Mark[];
  /** When each burst last went on, or Infinity for what is marked only once. */
  readonly latest: Map<string, number>;
}

function fold({ contacts, minor, major, latest }: Digest, event: WorldEvent, recording: Recording): void {
  const { tick } = event;
  const entity = 'entity' in event ? event.entity : null;
  const info = entity === null ? undefined : recording.entities.get(entity);
  if (info?.projectileKind) return;
  const mark = (glyph: Glyph, text: string, colour = sideToken(info?.faction ?? 0)): Mark => ({
    tick,
    glyph,
    colour,
    entity,
    text: info ? `${info.name} ${text}` : text,
  });
  const isNew = (subject: string, until = tick) => {
    const key = `${entity} ${subject}`;
    const earlier = latest.get(key) ?? -Infinity;
    latest.set(key, until);
    return tick - earlier > BURST_GAP_TICKS;
  };

  switch (event.kind) {
    case 'contact': {
      const text = `${event.state === 'lost' ? 'lost' : `has ${event.state}`} ${nameOf(recording, event.target)}`;
      const contact = mark('tick', event.reason ? `${text}: ${event.reason}` : text, '--ink-faint');
      if (!contacts.get(event.entity)?.push(contact)) contacts.set(event.entity, [contact]);
      break;
    }
    case 'round':
      if (isNew('gun')) minor.push(mark('tick', 'fired its gun'));
      break;
    case 'launch': {
      const aim = event.target === null ? '' : ` at ${nameOf(recording, event.target)}`;
      minor.push(mark('triangle', `released ${event.weapon}${aim}`));
      break;
    }
    case 'hit':
      if (isNew('hit'))
        minor.push(mark('dot', `took ${roughFigure(event.damage)} damage from ${event.cause}`));
      break;
    case 'clearance':
      minor.push(mark('ring', `is ${spaced(event.clearance)} at ${event.airport}`));
      break;
    case 'zone':
      minor.push(mark('ring', `in ${event.zone}: ${spaced(event.stage)}`, '--warn'));
      break;
    case 'death':
      major.push(mark('cross', fate(recording, event)));
      break;
    case 'log':
      if (event.level === 'error' && isNew(`error ${event.source?.path}:${event.source?.line}`, Infinity)) {
        major.push({ ...mark('diamond', event.text, '--bad'), source: event.source });
      }
      break;
    case 'outcome':
      major.push(mark('flag', `Mission ${event.outcome}`, event.outcome === 'success' ? '--good' : '--bad'));
  }
}

const digestOf = eventDigest(
  (): Digest => ({ contacts: new Map(), minor: [], major: [], latest: new Map() }),
  fold,
);

export const events: Lane = {
  name: 'Events',
  marks(recording, selected) {
    const { contacts, minor, major } = digestOf(recording);
    return [contacts.get(selected ?? -1) ?? [], minor, major];
  },
};
