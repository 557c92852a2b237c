// Rumble and sound, as the playhead passes what asks for them, and the badges that show them in the view.
import { Music, Vibrate, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { TICKS_PER_SECOND } from '../../../math/units';
import type { Recording } from '../../../run';
import type { WorldEvent } from '../../../sim';
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import { useRecorded, useSampled, useStore } from '../../common/hooks';
import { countUpTo, eventsOf } from '../../state/recording';
import { createStore } from '../../state/store';
import { clock, figure, nameOf } from '../../state/wording';
import { CommandButton } from '../../ui/Button';
import type { Command } from '../../ui/command';
import kit from '../../ui/kit.module.css';
import styles from './feedback.module.css';
import { startRumble } from './rumble';

const [listening, set] = createStore({ audio: null as AudioContext | null });

/** Sound is off until it is asked for, and its code is fetched then. */
async function toggleSound(): Promise<void> {
  const playing = listening.get().audio;
  // Made before any waiting, since a browser allows sound only in answer to a click or a key.
  const audio = playing ? null : new AudioContext();
  set({ audio });
  if (!audio) return playing!.close();
  const { startSound } = await import('./sound');
  if (audio === listening.get().audio) startSound(audio);
}

const sound: Command = { name: 'Sound', shortcut: 'M', icon: Volume2, run: toggleSound };

/** A request stays lit at least this long, so that the briefest is seen. */
const LEAST_LIT_MS = 400;
const LONGEST_RUMBLE_TICKS = 5 * TICKS_PER_SECOND;

type Request = WorldEvent<'rumble'>;

function isLit({ tick, durationMs }: Request): boolean {
  return ((app.playback.tick - tick) * 1000) / TICKS_PER_SECOND < Math.max(durationMs, LEAST_LIT_MS);
}

/** The latest request before the playhead and, if it still runs, the latest for the other pair of motors. */
function requestsInForce(recording: Recording | null): Request[] {
  const all = eventsOf(recording, 'rumble');
  const passed = countUpTo(all, app.playback.tick);
  const latest = all[passed - 1];
  if (!latest || latest.motors === 'stop') return latest ? [latest] : [];
  const other = all
    .slice(countUpTo(all, latest.tick - LONGEST_RUMBLE_TICKS), passed)
    .findLast(({ motors }) => motors !== latest.motors);
  if (!other || other.motors === 'stop' || !isLit(other)) return [latest];
  return latest.motors === 'main' ? [latest, other] : [other, latest];
}

function Rumble({ request }: { request: Request }): ReactNode {
  const { motors, first, second, durationMs, entity, tick } = request;
  const lit = useRecorded(() => isLit(request), [request]);
  const strengths = `${motors === 'triggers' ? 'triggers ' : ''}${figure(first, 2)} / ${figure(second, 2)} · ${durationMs} ms`;
  return (
    <span
      className={`${kit.badge} ${lit ? styles.lit : kit.faint}`}
      role="group"
      aria-label="Rumble"
      title={`Rumble, asked for by ${nameOf(app.playback.recording, entity)} at ${clock(tick)}`}
    >
      <Vibrate aria-hidden />
      {motors === 'stop' ? 'stopped' : strengths}
    </span>
  );
}

/** What a player would feel and hear, shown whether or not there is a pad or a speaker. */
export function FeedbackBadges(): ReactNode {
  const requests = useRecorded(requestsInForce);
  const music = useSampled((frame) => frame?.facet('music'));
  return (
    <div className={styles.senses}>
      {requests.map((request) => (
        <Rumble key={request.motors} request={request} />
      ))}
      {music && (
        <span
          className={`${kit.badge} ${kit.faint}`}
          role="group"
          aria-label="Music state"
          title="The music that the mission asks for. M turns the sound on"
        >
          <Music aria-hidden />
          {music}
        </span>
      )}
    </div>
  );
}

export function SoundButton(): ReactNode {
  const on = useStore(listening, ({ audio }) => audio !== null);
  return <CommandButton command={sound} icon={on ? Volume2 : VolumeX} pressed={on} />;
}

export const feedbackFeature: Feature = { commands: { Watching: [sound] }, start: startRumble };
