// The tuner panel's state: what is tuned against what, and the search that is on or was last made.
import type { Remote } from 'comlink';
import type { Attempt, ParamRange, Goal, Param, TuningPlan, Tuned } from '../../../run';
import { beating, meetingExpectations } from '../../../run/arena/goal';
import { withContestant } from '../../../run/arena/seats';
import { flightsOf, tune } from '../../../run/arena/tuner';
import { withDefault } from '../../../run/arena/write-back';
import { app } from '../../common/app';
import { createStore } from '../../state/store';
import type { PoolWorker } from '../../worker/pool-worker';
import { pilotName, plainSpec, withPool } from './pool';

/** In place of an opponent's line. */
export const EXPECTATIONS = '';

interface Tuning extends Omit<TuningPlan, 'ranges' | 'seed'> {
  readonly mission: string;
  readonly line: string;
  readonly opponent: string;
  /** Names of parameters that keep their defaults. */
  readonly held: readonly string[];
  /** All that the script asked for in the last search, and those that it varied. */
  readonly params: readonly Param[];
  readonly ranges: readonly ParamRange[];
  readonly attempts: readonly Attempt[];
  readonly tuned: Tuned | null;
  /** What the last search was of, which the choices may no longer say. */
  readonly subject: string;
  readonly done: number;
  readonly total: number;
  readonly running: AbortController | null;
}

const NO_SEARCH = { params: [], ranges: [], attempts: [], tuned: null, subject: '', done: 0, total: 0 };

const [store, set] = createStore<Tuning>(
  {
    mission: 'starter:duel',
    line: 'lua ace',
    opponent: 'lua ace',
    method: 'optimise',
    candidates: 8,
    rounds: 3,
    runs: 4,
    confirmRuns: 30,
    held: [],
    running: null,
    ...NO_SEARCH,
  },
  app.source.scope,
);

type Choices = Pick<
  Tuning,
  'mission' | 'opponent' | 'method' | 'candidates' | 'rounds' | 'runs' | 'confirmRuns' | 'held'
>;

export const tuner = { ...store, choose: (choices: Partial<Choices>): void => set(choices) };

/** Another script has other parameters. */
export function chooseScript(line: string): void {
  set({ line, held: [], ...NO_SEARCH });
}

async function goalOf({ mission, line, opponent }: Tuning, worker: Remote<PoolWorker>): Promise<Goal> {
  const spec = plainSpec(mission);
  if (opponent !== EXPECTATIONS)
    return beating(spec, await worker.seats(mission), line, { name: 'opponent', line: opponent });
  const objects = [await worker.testPilot(mission)];
  return meetingExpectations(withContestant(spec, objects, { name: 'tuned', line }), objects);
}

export async function startTuning(): Promise<void> {
  const tuning = store.get();
  const running = new AbortController();
  const { signal } = app.source.scope;
  const against = tuning.opponent === EXPECTATIONS ? 'the expectations' : pilotName(tuning.opponent);
  set({
    running,
    ...NO_SEARCH,
    params: tuning.params,
    subject: `${pilotName(tuning.line)} against ${against}, on ${tuning.mission}`,
  });
  app.notices.dismiss('tuner');
  const pool = {
    signal: AbortSignal.any([running.signal, signal]),
    flights: tuning.candidates * tuning.runs,
    onFlown: () => set(({ done }) => ({ done: done + 1 })),
  };
  try {
    await withPool(pool, async (runner, worker) => {
      const goal = await goalOf(tuning, worker);
      const params = await worker.params(goal.sample);
      const ranges = params
        .filter(({ name }) => !tuning.held.includes(name))
        .map(({ name, initial, min, max }) => ({ name, start: initial, min, max }));
      set({ params, ranges });
      if (ranges.length === 0)
        throw new Error(
          params.length > 0 ? 'Tick a parameter to vary.' : 'The script asks for no sortie.param.',
        );
      const plan = { ...tuning, ranges, seed: goal.sample.spec.seed };
      set({ total: flightsOf(plan) });
      set({
        tuned: await tune(runner, goal, plan, (attempt) =>
          set(({ attempts }) => ({ attempts: [...attempts, attempt] })),
        ),
      });
    });
  } catch (error) {
    app.notices.report('tuner', error, 'Nothing was tuned. ');
  } finally {
    if (!signal.aborted) set({ running: null });
  }
}

/** Makes the best values the defaults in the source, as edits that can be undone. */
export function writeBest(): void {
  const { params, tuned } = store.get();
  const unwritten = [];
  for (const [name, value] of Object.entries(tuned!.best.values)) {
    const source = params.find((param) => param.name === name)?.source;
    const text = source && withDefault(app.files.textOf(source) ?? '', name, value);
    if (source && text) {
      app.files.edit(source, text);
      // A slider that has been moved would fly in its place.
      app.settings.forgetParams([name]);
      app.files.reveal(source);
    } else {
      unwritten.push(`"${name}" to ${value}`);
    }
  }
  if (unwritten.length === 0)
    app.notices.notify({
      topic: 'tuner',
      tone: 'good',
      text: 'The best values are now the defaults. Run to fly them.',
    });
  else
    app.notices.notify({
      topic: 'tuner',
      tone: 'warn',
      text: `Some defaults are not plain numbers. Set ${unwritten.join(' and ')} yourself.`,
    });
}
