// What the selected aircraft would hear: its engine, weapons nearby, and the mission's music.
import { distance } from '../../../math';
import type { EntityFrame } from '../../../run';
import type { EventKind, WorldEvent } from '../../../sim';
import { app } from '../../common/app';
import { isAircraft } from '../../state/recording';

/** One sound that dies away. Its pitch, or for noise its filter, slides from `fromHz` to `toHz`. */
export interface Note {
  readonly wave: OscillatorType | 'noise';
  readonly fromHz: number;
  readonly toHz?: number;
  readonly seconds: number;
  readonly attackS?: number;
  readonly volume: number;
}

/** An exponential ramp cannot reach zero. */
const SILENT = 0.0001;

export class Synthesiser {
  private readonly output: AudioNode;
  private readonly noise: AudioBuffer;

  constructor(readonly audio: AudioContext) {
    this.output = new DynamicsCompressorNode(audio);
    this.output.connect(audio.destination);
    this.noise = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** A sound that goes on, and starts silent. */
  drone(
    wave: Note['wave'],
    startS = 0,
  ): { source: AudioScheduledSourceNode; pitch: AudioParam; volume: AudioParam } {
    const { audio } = this;
    const gain = new GainNode(audio, { gain: 0 });
    gain.connect(this.output);
    if (wave === 'noise') {
      const source = new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
      const filter = new BiquadFilterNode(audio, { type: 'lowpass' });
      source.connect(filter).connect(gain);
      source.start(startS, Math.random());
      return { source, pitch: filter.frequency, volume: gain.gain };
    }
    const source = new OscillatorNode(audio, { type: wave });
    source.connect(gain);
    source.start(startS);
    return { source, pitch: source.frequency, volume: gain.gain };
  }

  play(
    { wave, fromHz, toHz = fromHz, seconds, attackS = 0.004, volume }: Note,
    startS = this.audio.currentTime,
  ): void {
    const voice = this.drone(wave, startS);
    voice.pitch.setValueAtTime(fromHz, startS).exponentialRampToValueAtTime(toHz, startS + seconds);
    voice.volume
      .setValueAtTime(0, startS)
      .linearRampToValueAtTime(volume, startS + attackS)
      .exponentialRampToValueAtTime(SILENT, startS + seconds);
    voice.source.stop(startS + seconds);
  }
}

interface Tune {
  readonly beatS: number;
  /** Semitones from A2. Each chord lasts as long as the pattern. */
  readonly chords: readonly (readonly [number, number, number])[];
  /** Which note of the chord each beat plays; 3 and up are an octave higher, and null is a rest. */
  readonly pattern: readonly (number | null)[];
  readonly drums?: boolean;
}

const A2_HZ = 110;

/** By the state that `world.set_music_state` names. */
// prettier-ignore
const TUNES: Readonly<Record<string, Tune>> = {
  menu:    { beatS: 0.5,  chords: [[3, 7, 10], [-2, 2, 5]],                          pattern: [3, null, 4, null, 5, null, null, null] },
  patrol:  { beatS: 0.42, chords: [[0, 3, 7], [-4, 0, 3], [3, 7, 10], [-2, 2, 5]],   pattern: [0, null, 2, 3, null, 4, 2, null] },
  combat:  { beatS: 0.15, chords: [[0, 3, 7], [0, 3, 7], [1, 5, 8], [-2, 1, 5]],     pattern: [0, 0, 3, 0, 2, 0, 4, 3], drums: true },
  success: { beatS: 0.22, chords: [[3, 7, 10], [8, 12, 15], [10, 14, 17], [3, 7, 10]], pattern: [0, 1, 2, 3, null, 2, 3, null] },
  debrief: { beatS: 0.6,  chords: [[5, 8, 12], [0, 3, 7]],                           pattern: [5, null, 4, 3, null, 2, null, null] },
};

/** Beats are scheduled this far ahead, which outlasts a slow frame. */
const AHEAD_S = 0.3;

function pitchOf(semitones: number): number {
  return A2_HZ * 2 ** (semitones / 12);
}

/** Returns a function to call on each frame of play, with the music state. */
export function musician(synthesiser: Synthesiser): (state: string) => void {
  let beat = 0;
  let nextS = 0;
  return (state) => {
    if (!Object.hasOwn(TUNES, state)) return;
    const { beatS, chords, pattern, drums } = TUNES[state];
    const nowS = synthesiser.audio.currentTime;
    for (nextS = Math.max(nextS, nowS); nextS < nowS + AHEAD_S; nextS += beatS, beat++) {
      const chord = chords[Math.floor(beat / pattern.length) % chords.length];
      const step = pattern[beat % pattern.length];
      if (beat % pattern.length === 0) {
        const seconds = 1.5 * beatS * pattern.length;
        for (const note of chord)
          synthesiser.play(
            { wave: 'sine', fromHz: pitchOf(note), seconds, attackS: 0.3, volume: 0.05 },
            nextS,
          );
      }
      if (step !== null) {
        const fromHz = pitchOf(chord[step % 3] + 12 * (1 + Math.floor(step / 3)));
        synthesiser.play({ wave: 'triangle', fromHz, seconds: 3 * beatS, volume: 0.06 }, nextS);
      }
      if (drums && beat % 4 === 0)
        synthesiser.play({ wave: 'sine', fromHz: 130, toHz: 40, seconds: 0.25, volume: 0.25 }, nextS);
    }
  };
}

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
  const maker = 'entity' in event && event.entity !== null ? app.playback.frame?.entity(event.entity) : null;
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
    app.playback.onJump(() => runEngine(null)),
    app.playback.onPass((after, upTo) => {
      const { frame, recording } = app.playback;
      const listener = frame?.entity(app.selection.get().id ?? -1);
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
