// The tuner panel's state: what is tuned against what, and the search that is on or was last made.
import type { Remote } from 'comlink';
import { create } from 'zustand';
import type { Attempt, Dial, Goal, Param, Study, Tuned } from '../../../run';
import { beating, meetingExpectations } from '../../../run/arena/goal';
import { seated } from '../../../run/arena/seats';
import { flightsOf, tune } from '../../../run/arena/tuner';
import { withDefault } from '../../../run/arena/write-back';
import { editFile, revealLine, textOf } from '../../stores/files';
import { dismiss, notify, report } from '../../stores/notices';
import type { PoolWorker } from '../../worker/pool-worker';
import { withPool } from './pool';
import { plainSpec } from './tournament';

/** In place of an opponent's line. */
export const EXPECTATIONS = '';

interface Tuning extends Omit<Study, 'dials' | 'seed'> {
  readonly mission: string;
  readonly line: string;
  readonly opponent: string;
  /** Names of parameters that keep their defaults. */
  readonly held: readonly string[];
  /** All that the script asked for in the last search, and those that it varied. */
  readonly params: readonly Param[];
  readonly dials: readonly Dial[];
  readonly attempts: readonly Attempt[];
  readonly tuned: Tuned | null;
  readonly done: number;
  readonly total: number;
  readonly running: AbortController | null;
}

const NO_SEARCH = { params: [], dials: [], attempts: [], tuned: null, done: 0, total: 0 };

export const useTuning = create<Tuning>(() => ({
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
}));

/** Another script has other parameters. */
export function chooseScript(line: string): void {
  useTuning.setState({ line, held: [], ...NO_SEARCH });
}

async function goalOf({ mission, line, opponent }: Tuning, scout: Remote<PoolWorker>): Promise<Goal> {
  const spec = plainSpec(mission);
  if (opponent !== EXPECTATIONS)
    return beating(spec, await scout.seats(mission), line, { name: 'opponent', line: opponent });
  const objects = [await scout.testPilot(mission)];
  return meetingExpectations(seated(spec, objects, { name: 'tuned', line }), objects);
}

export async function startTuning(): Promise<void> {
  const tuning = useTuning.getState();
  const running = new AbortController();
  const set = useTuning.setState;
  set({ running, attempts: [], tuned: null, done: 0, total: 0 });
  dismiss('tuner');
  const shift = {
    signal: running.signal,
    flights: tuning.candidates * tuning.runs,
    onFlown: () => set(({ done }) => ({ done: done + 1 })),
  };
  try {
    await withPool(shift, async (crew, scout) => {
      const goal = await goalOf(tuning, scout);
      const params = await scout.params(goal.sample);
      const dials = params
        .filter(({ name }) => !tuning.held.includes(name))
        .map(({ name, initial, min, max }) => ({ name, start: initial, min, max }));
      set({ params, dials });
      if (dials.length === 0)
        throw new Error(
          params.length > 0 ? 'Tick a parameter to vary.' : 'The script asks for no sortie.param.',
        );
      const study = { ...tuning, dials, seed: goal.sample.spec.seed };
      set({ total: flightsOf(study) });
      set({
        tuned: await tune(crew, goal, study, (attempt) =>
          set(({ attempts }) => ({ attempts: [...attempts, attempt] })),
        ),
      });
    });
  } catch (error) {
    report('tuner', error, 'Nothing was tuned. ');
  } finally {
    set({ running: null });
  }
}

/** Makes the best values the defaults in the source, as edits that can be undone. */
export function writeBest(): void {
  const { params, tuned } = useTuning.getState();
  const unwritten = [];
  for (const [name, value] of Object.entries(tuned!.best.values)) {
    const source = params.find((param) => param.name === name)?.source;
    const text = source && withDefault(textOf(source) ?? '', name, value);
    if (source && text) {
      editFile(source, text);
      revealLine(source);
    } else {
      unwritten.push(`"${name}" to ${value}`);
    }
  }
  if (unwritten.length === 0)
    notify({ topic: 'tuner', tone: 'good', text: 'The best values are now the defaults. Run to fly them.' });
  else
    notify({
      topic: 'tuner',
      tone: 'warn',
      text: `Some defaults are not plain numbers. Set ${unwritten.join(' and ')} yourself.`,
    });
}
