import { distance } from '../../math';
import type { SensorDef } from '../../pack';
import { type Contact, mergeTracks, reasonForChange } from './contact';
import type { ClearLine, Sight } from './sight';
import { LOST, nextTrack, RANK, type Track } from './track';

/** An observer's tracks on one target, and the contact that they make. Each check makes a new one. */
export interface Holding {
  /** By sensor slot. */
  readonly tracks: readonly Track[];
  contact: Contact;
  /** Of the contact's state, and to its position: what decides who stays in a full table. */
  readonly rank: number;
  readonly rangeM: number;
  /** False while better contacts crowd it out of the table. */
  listed: boolean;
  /** Why the check changed the contact's state; null if it did not. */
  readonly news: string | null;
  readonly clearLine: ClearLine | null;
}

/** The reason that a contact has just been lost. */
export type Loss = string;

/** Tries every sensor on one target. Null if nothing held it and nothing has found it. */
export function look(
  sensors: readonly SensorDef[],
  sight: Sight,
  earlier: Holding | null,
  elapsedS: number,
): Holding | Loss | null {
  let tracks = earlier && earlier.tracks;
  for (let slot = 0; slot < sensors.length; slot++) {
    const was = tracks ? tracks[slot] : LOST;
    const track = nextTrack(was, sensors[slot], slot, sight, elapsedS);
    if (track !== was) tracks = (tracks ?? sensors.map(() => LOST)).with(slot, track);
  }
  if (!tracks) return null;

  const contact = mergeTracks(sensors, tracks, sight, earlier && earlier.contact);
  const before = earlier ? earlier.contact.state : 'lost';
  const after = contact ? contact.state : 'lost';
  const news =
    after === before
      ? null
      : reasonForChange(
          sensors,
          sight,
          { state: before, tracks: earlier?.tracks ?? [] },
          { state: after, tracks },
        );
  if (!contact) return news;
  return {
    tracks,
    contact,
    rank: RANK[after],
    rangeM: distance(contact.position, sight.observer.position),
    listed: earlier !== null && earlier.listed,
    news,
    clearLine: sight.clearLine,
  };
}
