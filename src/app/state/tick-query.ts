// Keeps the worker's answer to a question about the playhead's tick up to date.
import type { AppState } from './index';
import { createStore, type Store } from './store';
import type { WorkerCall } from './worker-client';

/** While playing, the worker is asked at most this often, and for at most a quarter of its time. */
const PLAYING_GAP_MS = 250;
const REST_PER_WORK = 3;

export interface TickQuerySpec<Question, Answer> {
  /** Plain data. Null if there is nothing to ask about this tick. */
  question(tick: number): Question | null;
  ask(question: Question): WorkerCall<Answer>;
  /** Stores, beside the playhead, on which the question depends. */
  readonly stores: readonly { subscribe(listener: () => void): () => void }[];
}

export interface TickQuery<Question, Answer> extends Store<{
  readonly result: (Question & { readonly answer: Answer }) | null;
}> {
  /** It works only while something is watching. Returns the function that stops. */
  watch(): () => void;
}

/** One question is asked at a time, so that a scrub queues none. The answer goes with its run. */
export function createTickQuery<Question, Answer>(
  { run, playback, notices }: Pick<AppState, 'run' | 'playback' | 'notices'>,
  spec: TickQuerySpec<Question, Answer>,
): TickQuery<Question, Answer> {
  const [store, set] = createStore<ReturnType<TickQuery<Question, Answer>['get']>>(
    { result: null },
    run.scope,
  );
  let watchers = 0;
  let stops: (() => void)[] = [];
  let asked = '';
  let busy = false;
  let resting: ReturnType<typeof setTimeout> | undefined;
  run.scope.onEnd(() => (asked = ''));

  function renew(): void {
    const { recording, playing } = playback.transport.get();
    const { flown, starting, revisions, manual } = run.get();
    if (watchers === 0 || busy || starting || (playing && resting !== undefined)) return;
    // A person at the stick needs the worker's whole attention.
    const free = flown && !(playing && manual !== null);
    const question = free && playback.frame ? spec.question(Math.floor(playback.frame.tick)) : null;
    const subject = JSON.stringify([question, recording?.generation, revisions.length]);
    if (subject === asked) return;
    asked = subject;
    if (question === null) set({ result: null });
    else void pose(question);
  }

  async function pose(question: Question): Promise<void> {
    const startMs = performance.now();
    busy = true;
    try {
      set({ result: { ...question, answer: await run.ask(spec.ask(question)) } });
    } catch (error) {
      set({ result: null });
      notices.report('query', error, '', run.scope.signal);
    }
    busy = false;
    clearTimeout(resting);
    resting = setTimeout(
      () => {
        resting = undefined;
        renew();
      },
      Math.max(PLAYING_GAP_MS, REST_PER_WORK * (performance.now() - startMs)),
    );
    renew();
  }

  return {
    ...store,
    watch() {
      if (watchers++ === 0) stops = [playback, run, ...spec.stores].map((each) => each.subscribe(renew));
      renew();
      return () => {
        if (--watchers === 0) for (const stop of stops) stop();
      };
    },
  };
}
