// The arena panel's state: who is entered, and the tournament that is on or was last flown.
import type { Fight, FightSetup, StartMode, Tournament } from '../../../run';
import { climb, ladderTournament } from '../../../run/arena/ladder';
import { ladderSummaryOf, summaryOf } from '../../../run/arena/summary';
import { fightAll, pairingsOf, specOf } from '../../../run/arena/tournament';
import type { AppState } from '../../state';
import { settingsOf } from '../../state/settings';
import { createStore, type Store } from '../../state/store';
import type { Edits } from '../../worker/protocol';
import { lineFor, pilotName, plainSpec, type Pool, type PoolJob, USUAL_MISSION, USUAL_PILOT } from './pool';

interface Choices {
  /** An `ai:` line for each contestant. One alone climbs the ladder. */
  readonly lines: readonly string[];
  readonly runs: number;
  readonly starts: StartMode;
}

export interface FlownTournament {
  readonly tournament: Tournament;
  readonly names: readonly string[];
  readonly setup: FightSetup;
  readonly edits: Edits;
}

interface ArenaState extends Choices {
  readonly mission: string;
  readonly flown: FlownTournament | null;
  /** In the order in which they ended. */
  readonly fights: readonly Fight[];
  /** The result in words. It is empty until the fights have ended, since its statistics allow for one look. */
  readonly summary: readonly string[];
}

export interface Arena extends Store<ArenaState> {
  readonly job: PoolJob;
  choose(choices: Partial<Choices>): void;
  chooseMission(mission: string): void;
  start(): Promise<void>;
  /** Enters one script alone, in the duel, and starts. */
  climb(line: string): Promise<void>;
  /** Flies one fight again on the page, from the tournament's own texts. The page's settings stay as they are. */
  watch(fight: Fight): Promise<void>;
}

const INITIAL: ArenaState = {
  mission: USUAL_MISSION,
  lines: [USUAL_PILOT, 'builtin:fighter'],
  runs: 20,
  starts: 'varied',
  flown: null,
  fights: [],
  summary: [],
};

/** A script that is entered twice is numbered. */
function namesOf(lines: readonly string[]): string[] {
  return lines.map((line, place) => {
    const earlier = lines.slice(0, place).filter((other) => other === line).length;
    return pilotName(line) + (earlier > 0 ? ` (${earlier + 1})` : '');
  });
}

export function createArena(app: AppState, pool: Pool): Arena {
  const [store, set] = createStore(INITIAL, app.source.scope);
  const job = pool.job('arena', 'The tournament cannot be flown. ');

  /** Fixed starts are the page's own, if its mission is the one that is fought. */
  function specFor({ mission, starts }: ArenaState): Tournament['spec'] {
    const page = app.settings.get();
    return {
      ...plainSpec(app, mission),
      start: starts === 'fixed' && page.mission === mission ? page.start : 0,
    };
  }

  async function start(): Promise<void> {
    const { mission, lines, runs, starts } = store.get();
    const [spec, { edits }] = [specFor(store.get()), app.files.get()];
    const contestants = namesOf(lines).map((name, place) => ({ name, line: lines[place] }));
    const ladder = lines.length === 1;
    set({ flown: null, fights: [], summary: [] });
    await job.run({ edits, flights: runs * lines.length }, async ({ runner, ask, setTotal }) => {
      const { teams, variables } = await ask((api) => api.fightSetup(mission));
      const tournament = {
        ...(ladder
          ? ladderTournament(spec, teams, contestants[0], runs)
          : { spec, teams, contestants, runs }),
        starts,
      };
      const pairings = pairingsOf(tournament);
      const names = tournament.contestants.map(({ name }) => name);
      const setup = { teams, variables: starts === 'varied' ? variables : [] };
      setTotal(pairings.length);
      set({ flown: { tournament, names, setup, edits } });
      const onFight = (fight: Fight) => set(({ fights }) => ({ fights: [...fights, fight] }));
      const fights = await (ladder
        ? climb(runner, tournament, onFight)
        : fightAll(runner, tournament, pairings, onFight));
      setTotal(fights.length);
      set({ summary: ladder ? ladderSummaryOf(names[0], setup, fights) : summaryOf(names, setup, fights) });
    });
  }

  return {
    ...store,
    job,
    choose: (choices) => set(choices),
    chooseMission(mission) {
      set((before) => {
        const lines = before.lines.map((line) => lineFor(app, line, before.mission, mission));
        // The ladder's pilots play no game.
        const alone = lines.length === 1 && app.packs.findMission(mission)?.gameLine;
        return { mission, lines: alone ? [lines[0], lines[0]] : lines };
      });
    },
    start,
    climb(line) {
      set({ ...INITIAL, lines: [line] });
      return start();
    },
    watch(fight) {
      const { tournament, edits } = store.get().flown!;
      return app.run.fly({ watched: settingsOf(specOf(tournament, fight)), edits });
    },
  };
}
