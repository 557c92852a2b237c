import type { Synthesiser } from './synthesiser';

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
