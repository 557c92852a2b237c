import { TICKS_PER_SECOND } from '../../math/units';
import type { Frame, Recording } from '../../run';
import { createStore, type Setter, type Store } from './store';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64] as const;

/** After a stall or a hidden tab the playhead goes on from where it was, rather than leaping. */
const LONGEST_STEP_S = 0.5;

/** What changes seldom enough for React to follow. */
interface Transport {
  /** Replaced by each rerun. It grows in place. */
  readonly recording: Recording | null;
  /** An earlier flight, shown faintly beside this one. */
  readonly ghost: Recording | null;
  readonly playing: boolean;
  readonly speed: number;
  /** First and last tick of the range that repeats. The last is Infinity until it has been marked. */
  readonly loop: readonly [number, number] | null;
}

/** The playhead. It lives outside React, since it moves on every animation frame. */
export class Playback {
  readonly transport: Store<Transport>;
  private readonly set: Setter<Transport>;
  /** Fractional while playing. */
  tick = 0;
  /** The recording at the playhead. While an evicted chunk is refilled, it is the last frame that was shown. */
  frame: Frame | null = null;

  private readonly listeners = new Set<() => void>();
  private readonly passListeners = new Set<(after: number, upTo: number) => void>();
  private readonly jumpListeners = new Set<() => void>();
  private scheduled = false;
  /** The playhead stands still until its own frame has been shown. */
  private unshown = false;
  private changed = false;
  private lastMs: number | null = null;

  constructor() {
    [this.transport, this.set] = createStore<Transport>({
      recording: null,
      ghost: null,
      playing: true,
      speed: 1,
      loop: null,
    });
  }

  get recording(): Recording | null {
    return this.transport.get().recording;
  }

  /** Calls back once in each animation frame in which the playhead, the frame or the recording changed. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Like `subscribe`, but with at least `gapMs` between calls. The last change is never missed. */
  subscribeSlowly(listener: () => void, gapMs: number): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let missed = false;
    const call = () => {
      missed = timer !== undefined;
      if (missed) return;
      timer = setTimeout(() => {
        timer = undefined;
        if (missed) call();
      }, gapMs);
      listener();
    };
    const unsubscribe = this.subscribe(call);
    call();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }

  /** Calls back with the ticks that playing has just passed. Seeking passes none, so scrubbing is silent. */
  onPass(listener: (after: number, upTo: number) => void): () => void {
    this.passListeners.add(listener);
    return () => this.passListeners.delete(listener);
  }

  /** Calls back when play is broken off: by a pause, a seek or another recording. */
  onJump(listener: () => void): () => void {
    this.jumpListeners.add(listener);
    return () => this.jumpListeners.delete(listener);
  }

  /** Shows another recording, from `tick` on. */
  load(recording: Recording | null, tick = 0, ghost: Recording | null = null): void {
    this.frame = recording?.frameAt(Math.min(tick, recording.lastTick)) ?? null;
    this.tick = tick;
    this.set({ recording, ghost, loop: null });
    this.seek(tick);
  }

  /** A tick that is not recorded yet is shown as soon as it is. */
  seek(tick: number): void {
    const recording = this.recording;
    this.tick = Math.max(0, recording?.status.done ? Math.min(tick, recording.lastTick) : tick);
    this.unshown = true;
    for (const listener of this.jumpListeners) listener();
    this.refresh();
  }

  step(ticks: number): void {
    this.pause();
    this.seek(Math.min(this.tick + ticks, Math.max(this.tick, this.recording?.lastTick ?? 0)));
  }

  play(): void {
    if (this.recording?.status.done && this.tick >= this.recording.lastTick) this.tick = 0;
    this.set({ playing: true });
    this.refresh();
  }

  /** Stops on a whole tick. */
  pause(): void {
    this.set({ playing: false });
    this.seek(Math.floor(this.tick));
  }

  setSpeed(speed: number): void {
    this.set({ speed });
  }

  setGhost(ghost: Recording | null): void {
    this.set({ ghost });
    this.refresh();
  }

  stopLooping(): void {
    this.set({ loop: null });
  }

  /** The ticks may come in either order. */
  loopBetween(a: number, b: number): void {
    const from = Math.round(Math.max(Math.min(a, b), 0));
    const to = Math.round(Math.min(Math.max(a, b), this.recording?.lastTick ?? 0));
    this.set({ loop: from < to ? [from, to] : null });
  }

  /** While playing, the end is left open, so that the playhead can reach wherever it is to be marked. */
  markLoopStart(): void {
    const { loop, playing } = this.transport.get();
    const from = Math.round(this.tick);
    this.set({ loop: [from, !playing && loop && loop[1] > from ? loop[1] : Infinity] });
  }

  /** With no earlier start marked, the loop starts with the run. */
  markLoopEnd(): void {
    const from = this.transport.get().loop?.[0] ?? 0;
    this.loopBetween(from < this.tick ? from : 0, this.tick);
  }

  /** To be called when the recording has changed in place. */
  refresh(): void {
    this.changed = true;
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame((nowMs) => this.animate(nowMs));
  }

  private animate(nowMs: number): void {
    this.scheduled = false;
    const { recording, playing } = this.transport.get();
    if (recording && playing) {
      this.advance(recording, Math.min((nowMs - (this.lastMs ?? nowMs)) / 1000, LONGEST_STEP_S));
      this.schedule();
    }
    this.lastMs = recording && playing ? nowMs : null;
    if (!this.changed) return;
    this.changed = false;
    if (recording) {
      if (recording.status.done) this.tick = Math.min(this.tick, recording.lastTick);
      const frame = recording.frameAt(Math.min(this.tick, recording.lastTick));
      this.unshown = !frame;
      this.frame = frame ?? this.frame;
    }
    for (const listener of this.listeners) listener();
  }

  private advance(recording: Recording, elapsedS: number): void {
    const { speed, loop } = this.transport.get();
    const from = this.tick;
    if (this.unshown) return;
    if (loop && from >= loop[1]) return this.seek(loop[0]);
    const end = Math.min(recording.lastTick, loop?.[1] ?? Infinity);
    if (from >= end) {
      if (!recording.status.done) return;
      return loop && loop[0] < end ? this.seek(loop[0]) : this.pause();
    }
    this.tick = Math.min(from + elapsedS * speed * TICKS_PER_SECOND, end);
    this.changed = true;
    if (this.tick === from) return;
    // Nothing comes before tick 0, so playing from there passes it too.
    const after = from === 0 ? -1 : Math.floor(from);
    for (const listener of this.passListeners) listener(after, Math.floor(this.tick));
  }
}
