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
