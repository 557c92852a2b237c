// What the selected aircraft would hear: its engine, weapons nearby, and the mission's music.
import { distance } from '../../math';
import type { EntityFrame } from '../../run';
import type { EventKind, WorldEvent } from '../../sim';
import { isAircraft } from '../playback/entities';
import { playback } from '../playback/playback';
import { useSelection } from '../stores/selection';
import { musician } from './music';
import { type Note, Synthesiser } from './synthesiser';

const EFFECTS: Partial<Record<EventKind, Note>> = {
  round: { wave: 'noise', fromHz: 1800, toHz: 250, seconds: 0.12, volume: 0.5 },
  launch: { wave: 'noise', fromHz: 4000, toHz: 500, seconds: 2.2, attackS: 0.08, volume: 0.5 },
  blast: { wave: 'noise', fromHz: 700, toHz: 40, seconds: 2.5, volume: 1.4 },
  hit: { wave: 'square', fromHz: 320, toHz: 70, seconds: 0.1, volume: 0.15 },
  decoy: { wave: 'sine', fromHz: 420, toHz: 90, seconds: 0.18, volume: 0.25 },
  radio: { wave: 'sine', fromHz: 1250, seconds: 0.09, volume: 0.06 },
};

/** A sound from this far off is half as loud. */
const HALF_LOUDNESS_M = 1500;
const GLIDE_S = 0.12;

function loudness(event: WorldEvent, listener: EntityFrame | null | undefined): number {
  if (event.kind === 'radio') return 1;
  const maker = 'entity' in event && event.entity !== null ? playback.frame?.entity(event.entity) : null;
  const place = 'position' in event ? event.position : maker?.position;
  return listener && place ? 1 / (1 + distance(place, listener.position) / HALF_LOUDNESS_M) : 0.3;
}

/** Sounds while the playhead plays, until the context is closed. */
export function startSound(audio: AudioContext): void {
  const synthesiser = new Synthesiser(audio);
  const roar = synthesiser.drone('noise');
  const whine = synthesiser.drone('triangle');
  const playMusic = musician(synthesiser);
  const glide = (param: AudioParam, value: number) =>
    param.setTargetAtTime(value, audio.currentTime, GLIDE_S);

  function runEngine(aircraft: EntityFrame | null | undefined): void {
    const on = aircraft && isAircraft(aircraft.info) ? 1 : 0;
    const [throttle, burner, speedMps] = (['throttle', 'afterburner', 'speed'] as const).map(
      (name) => aircraft?.value(name) || 0,
    );
    glide(roar.pitch, 180 + 380 * throttle + Math.min(speedMps, 600));
    glide(roar.volume, on * (0.07 + 0.1 * throttle + 0.16 * burner));
    glide(whine.pitch, 700 + 1100 * throttle);
    glide(whine.volume, on * 0.006);
  }

  const stops = [
    playback.onJump(() => runEngine(null)),
    playback.onPass((after, upTo) => {
      const { frame, recording } = playback;
      const listener = frame?.entity(useSelection.getState().id ?? -1);
      runEngine(listener);
      playMusic(frame?.facet('music') ?? '');
      // The loudest of each kind, so that a battle at high speed makes a few voices a frame and not hundreds.
      const loudest = new Map<Note, number>();
      for (const event of recording?.eventsBetween(after + 1, upTo) ?? []) {
        const effect = EFFECTS[event.kind];
        if (effect) loudest.set(effect, Math.max(loudest.get(effect) ?? 0, loudness(event, listener)));
      }
      for (const [effect, share] of loudest) synthesiser.play({ ...effect, volume: effect.volume * share });
    }),
  ];
  audio.onstatechange = () => audio.state === 'closed' && stops.forEach((stop) => stop());
}
