// The tuner panel's state: what is tuned against what, and the search that is on or was last made.
import type { Attempt, Goal, Param, ParamRange, Tuned, TuningPlan } from '../../../run';
import { beating, meetingExpectations } from '../../../run/arena/goal';
import { withContestant } from '../../../run/arena/teams';
import { flightsOf, tune } from '../../../run/arena/tuner';
import { withDefault } from '../../../run/arena/write-back';
import type { AppState } from '../../state';
import { createStore, type Store } from '../../state/store';
import {
  EXPECTATIONS,
  type JobTools,
  lineFor,
  pilotName,
  plainSpec,
  type Pool,
  type PoolJob,
  USUAL_MISSION,
  USUAL_PILOT,
} from './pool';

interface Choices extends Omit<TuningPlan, 'ranges' | 'seed'> {
  /** An `ai:` line, or `EXPECTATIONS`. */
  readonly opponent: string;
  /** Names of parameters that keep their defaults. */
  readonly held: readonly string[];
}

interface TunerState extends Choices {
  readonly mission: string;
  readonly line: string;
  /** All that the script asked for in the last search, and those that it varied. */
  readonly params: readonly Param[];
  readonly ranges: readonly ParamRange[];
  readonly attempts: readonly Attempt[];
  readonly tuned: Tuned | null;
  /** What the last search was of, which the choices may no longer say. */
  readonly subject: string;
}

export interface Tuner extends Store<TunerState> {
  readonly job: PoolJob;
  choose(choices: Partial<Choices>): void;
  chooseMission(mission: string): void;
  /** Another script has other parameters, so this forgets the last search. */
  chooseScript(line: string): void;
  start(): Promise<void>;
  /** Makes the best values the defaults in the source, as edits that can be undone. */
  writeBest(): void;
}

const NO_SEARCH = { params: [], ranges: [], attempts: [], tuned: null, subject: '' };

export function createTuner(app: AppState, pool: Pool): Tuner {
  const [store, set] = createStore<TunerState>(
    {
      mission: USUAL_MISSION,
      line: USUAL_PILOT,
      opponent: USUAL_PILOT,
      method: 'optimise',
      candidates: 8,
      rounds: 3,
      runs: 4,
      confirmRuns: 30,
      held: [],
      ...NO_SEARCH,
    },
    app.source.scope,
  );
  const job = pool.job('tuner', 'Nothing was tuned. ');

  function chooseScript(line: string): void {
    if (line !== store.get().line) set({ line, held: [], ...NO_SEARCH });
  }

  function chooseMission(mission: string): void {
    const { mission: before, line, opponent } = store.get();
    chooseScript(lineFor(app, line, before, mission));
    set({ mission, opponent: lineFor(app, opponent, before, mission) });
  }

  async function goalOf({ mission, line, opponent }: TunerState, ask: JobTools['ask']): Promise<Goal> {
    const spec = plainSpec(app, mission);
    if (opponent !== EXPECTATIONS) {
      const { teams } = await ask((api) => api.fightSetup(mission));
      return beating(spec, teams, line, { name: 'opponent', line: opponent });
    }
    const objects = await ask((api) => api.testedObjects(mission, line));
    return meetingExpectations(withContestant(spec, objects, { name: 'tuned', line }), objects);
  }

  function start(): Promise<void> {
    const tuning = store.get();
    const against = tuning.opponent === EXPECTATIONS ? 'the expectations' : pilotName(tuning.opponent);
    set({
      ...NO_SEARCH,
      params: tuning.params,
      subject: `${pilotName(tuning.line)} against ${against}, on ${tuning.mission}`,
    });
    const needs = { edits: app.files.get().edits, flights: tuning.candidates * tuning.runs };
    return job.run(needs, async ({ runner, ask, setTotal }) => {
      const goal = await goalOf(tuning, ask);
      const params = await ask((api) => api.params(goal.sample));
      const ranges = params
        .filter(({ name }) => !tuning.held.includes(name))
        .map(({ name, initial, min, max }) => ({ name, start: initial, min, max }));
      set({ params, ranges });
      if (ranges.length === 0)
        throw new Error(
          params.length > 0 ? 'Tick a parameter to vary.' : 'The script asks for no sortie.param.',
        );
      const plan = { ...tuning, ranges, seed: goal.sample.spec.seed };
      setTotal(flightsOf(plan));
      set({
        tuned: await tune(runner, goal, plan, (attempt) =>
          set(({ attempts }) => ({ attempts: [...attempts, attempt] })),
        ),
      });
    });
  }

  function writeBest(): void {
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

  return { ...store, job, choose: (choices) => set(choices), chooseMission, chooseScript, start, writeBest };
}
