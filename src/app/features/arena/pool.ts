// The workers that fly many flights. One job has them all at a time, and the others wait their turn. They are kept
// from job to job with their packs, since a new worker takes seconds to come up to speed.
import type { Remote } from 'comlink';
import type { FlightPool, RunSpec } from '../../../run';
import { pooledRunner } from '../../../run/arena/runner';
import type { AppState } from '../../state';
import { createQueue, createStore, type Store } from '../../state/store';
import type { PoolApi } from '../../worker/pool-api';
import type { Edits } from '../../worker/protocol';

export interface PoolHost {
  readonly cores: number;
  launch(onError: (message: string) => void): { readonly api: Remote<PoolApi>; terminate(): void };
}

export interface JobProgress {
  /** `waiting` is for another job to end. */
  readonly status: 'idle' | 'waiting' | 'flying';
  readonly flown: number;
  /** The flights that it is to fly, or at most will. 0 until that is known. */
  readonly total: number;
}

/** What a job's work is given. Once the job is cancelled, whatever it waits for rejects. */
export interface JobTools {
  readonly runner: FlightPool;
  /** Asks about the job's packs. */
  ask<Answer>(question: (api: Remote<PoolApi>) => Promise<Answer>): Promise<Answer>;
  setTotal(total: number): void;
}

/** A panel's place in the pool. It goes with the source. */
export interface PoolJob extends Store<JobProgress> {
  /** Takes the place of its last work, and reports its own failure. It needs no more workers than `flights`. */
  run(needs: { edits: Edits; flights: number }, work: (tools: JobTools) => Promise<void>): Promise<void>;
  cancel(): void;
}

export interface Pool {
  /** `failure` opens the notice that says why its work could not be done. */
  job(topic: string, failure: string): PoolJob;
}

/** A flight cannot be interrupted. A worker that is still in one this long after its job has ended is replaced. */
const LANDING_MS = 2000;

interface Member {
  /** Rejects if the worker fails. */
  call<Result>(call: (api: Remote<PoolApi>) => Promise<Result>): Promise<Result>;
  /** Resolves when it is free, or has been ended. */
  release(): Promise<void>;
}

export function createPool({ source, packs, notices }: AppState, host: PoolHost): Pool {
  const members = new Set<Member>();
  const inTurn = createQueue();

  function launch(): void {
    const pending = new Map<Promise<unknown>, (error: Error) => void>();
    const { api, terminate } = host.launch((message) => end(new Error(message)));
    function end(reason: Error): void {
      terminate();
      members.delete(member);
      for (const reject of pending.values()) reject(reason);
    }
    const member: Member = {
      call: (call) =>
        new Promise((resolve, reject) => {
          const answer = call(api);
          pending.set(answer, reject);
          answer.finally(() => pending.delete(answer)).then(resolve, reject);
        }),
      release: () =>
        new Promise((resolve) => {
          const replace = () => (end(new DOMException('Its job has ended.', 'AbortError')), resolve());
          const timer = setTimeout(replace, LANDING_MS);
          void Promise.allSettled(pending.keys()).then(() => (clearTimeout(timer), resolve()));
        }),
    };
    members.add(member);
  }

  function job(topic: string, failure: string): PoolJob {
    const [store, set] = createStore<JobProgress>({ status: 'idle', flown: 0, total: 0 }, source.scope);
    let current: AbortController | null = null;

    const run: PoolJob['run'] = async ({ edits, flights }, work) => {
      current?.abort();
      const own = (current = new AbortController());
      const signal = AbortSignal.any([own.signal, source.scope.signal]);
      const entries = packs.entries();

      async function fly(): Promise<void> {
        signal.throwIfAborted();
        set({ status: 'flying' });
        const size = Math.max(1, Math.min(flights, host.cores));
        while (members.size < size) launch();
        const workers = [...members].slice(0, size);
        await Promise.all(workers.map(({ call }) => call((api) => api.load(entries, edits))));
        signal.throwIfAborted();
        await work({
          runner: pooledRunner(
            workers.map(({ call }) => ({
              fight: (spec, teams) => call((api) => api.fight(spec, teams)),
              trial: (spec) => call((api) => api.trial(spec)),
            })),
            () => set(({ flown }) => ({ flown: flown + 1 })),
            signal,
          ),
          ask: (question) => workers[0].call(question).finally(() => signal.throwIfAborted()),
          setTotal: (total) => set({ total }),
        });
      }

      set({ status: 'waiting', flown: 0, total: 0 });
      notices.dismiss(topic);
      const over = new Promise<void>((resolve, reject) => {
        if (source.get().current?.kind === 'replay')
          throw new Error('A replay is open. Choose a mission first.');
        signal.addEventListener('abort', () => reject(signal.reason));
        void inTurn(async () => {
          fly().then(resolve, reject);
          await ended;
          await Promise.all(Array.from(members, ({ release }) => release()));
        });
      });
      const ended: Promise<void> = over
        .catch((error) => notices.report(topic, error, failure))
        .then(() => {
          // This also holds back the flights that work has asked for and no longer needs.
          own.abort();
          if (current === own) set({ status: 'idle' });
        });
      return ended;
    };

    return { ...store, run, cancel: () => current?.abort() };
  }

  return { job };
}

/** The page's seed and settings on a mission, with nothing swapped or tuned. */
export function plainSpec({ settings }: Pick<AppState, 'settings'>, mission: string): RunSpec {
  return { ...settings.forMission(mission), inputs: [] };
}

/** An `ai:` line, as a result names it. */
export function pilotName(line: string): string {
  return line.replace(/^lua /, '');
}

/**
 * The line to enter when the mission changes. Only a game's own script can play it, and that flies nothing else, so
 * going to a game or from one changes the pilot too.
 */
export function lineFor({ packs }: Pick<AppState, 'packs'>, line: string, from: string, to: string): string {
  const [before, now] = [from, to].map((mission) => packs.findMission(mission)?.gameLine ?? null);
  return before === now ? line : (now ?? USUAL_PILOT);
}

export const USUAL_PILOT = 'lua ace';
export const USUAL_MISSION = 'starter:duel';

/** In place of an opponent's line. */
export const EXPECTATIONS = 'expectations';
