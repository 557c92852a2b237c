import { useHand } from '../features/manual-flight';
import { useFlight } from '../flight/flight';
import { playback, useTransport } from '../state/playback';
import { report } from '../stores/notices';

/** While playing, the worker is asked at most this often, and for at most a quarter of its time. */
const PLAYING_GAP_MS = 250;
const REST_PER_WORK = 3;

/**
 * Keeps the answer to a question about the playhead's tick up to date. One is asked at a time, so that a scrub
 * queues none. It works only while something is watching.
 */
export class Inquiry<Question, Answer> {
  private watchers = 0;
  private stops: (() => void)[] = [];
  private asked = '';
  private busy = false;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private recording: unknown;

  constructor(
    private readonly steps: {
      /** Plain data. Null if there is nothing to ask about this tick. */
      question(tick: number): Question | null;
      ask(question: Question): Promise<Answer>;
      hear(heard: (Question & { readonly answer: Answer }) | null): void;
      /** Stores, beside the playhead, on which the question depends. */
      readonly stores: readonly { subscribe(listener: () => void): () => void }[];
    },
  ) {}

  /** Returns the function that stops watching. */
  watch(): () => void {
    if (this.watchers++ === 0) {
      this.stops = [playback, useFlight, ...this.steps.stores].map((each) => each.subscribe(this.renew));
      this.renew();
    }
    return () => {
      if (--this.watchers === 0) for (const stop of this.stops) stop();
    };
  }

  private readonly renew = (): void => {
    const { recording, playing } = useTransport.getState();
    if (this.busy || (playing && this.resting !== undefined)) return;
    const { flown, starting, revisions } = useFlight.getState();
    if (starting) return;
    // A person at the stick needs the worker's whole attention.
    const free = flown && !(playing && useHand.getState().entity !== null);
    const question = free && playback.frame ? this.steps.question(Math.floor(playback.frame.tick)) : null;
    const asked = JSON.stringify([question, recording?.generation, revisions.length]);
    if (asked === this.asked && recording === this.recording) return;
    [this.asked, this.recording] = [asked, recording];
    if (question === null) this.steps.hear(null);
    else void this.pose(question);
  };

  private async pose(question: Question): Promise<void> {
    const startMs = performance.now();
    this.busy = true;
    try {
      this.steps.hear({ ...question, answer: await this.steps.ask(question) });
    } catch (error) {
      this.steps.hear(null);
      // A track may have taken the run's place meanwhile.
      if (useFlight.getState().flown) report('inquiry', error);
    }
    this.busy = false;
    clearTimeout(this.resting);
    this.resting = setTimeout(
      () => {
        this.resting = undefined;
        if (this.watchers > 0) this.renew();
      },
      Math.max(PLAYING_GAP_MS, REST_PER_WORK * (performance.now() - startMs)),
    );
    if (this.watchers > 0) this.renew();
  }
}
