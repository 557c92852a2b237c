// The arena panel's state: who is entered, and the tournament that is on or was last flown.
import type { Fight, Tournament } from '../../../run';
import { fightAll, pairingsOf, specOf } from '../../../run/arena/tournament';
import { app } from '../../common/app';
import { settingsOf } from '../../state/settings';
import { createStore } from '../../state/store';
import type { Edits } from '../../worker/protocol';
import { pilotName, plainSpec, withPool } from './pool';

interface ArenaState {
  readonly mission: string;
  /** An `ai:` line for each contestant. */
  readonly lines: readonly string[];
  readonly runs: number;
  readonly flown: { readonly tournament: Tournament; readonly total: number; readonly edits: Edits } | null;
  /** In the order in which they ended. */
  readonly fights: readonly Fight[];
  readonly running: AbortController | null;
}

const [store, set] = createStore<ArenaState>(
  {
    mission: 'starter:duel',
    lines: ['lua ace', 'builtin:fighter'],
    runs: 20,
    flown: null,
    fights: [],
    running: null,
  },
  app.source.scope,
);

export const arena = {
  ...store,
  choose: (choices: Partial<Pick<ArenaState, 'mission' | 'lines' | 'runs'>>): void => set(choices),
};

/** A script that is entered twice is numbered. */
function namesOf(lines: readonly string[]): string[] {
  return lines.map((line, place) => {
    const earlier = lines.slice(0, place).filter((other) => other === line).length;
    return pilotName(line) + (earlier > 0 ? ` (${earlier + 1})` : '');
  });
}

export async function startTournament(): Promise<void> {
  const { mission, lines, runs } = store.get();
  const { edits } = app.files.get();
  const running = new AbortController();
  const { signal } = app.source.scope;
  set({ running, flown: null, fights: [] });
  app.notices.dismiss('arena');
  try {
    await withPool(
      { signal: AbortSignal.any([running.signal, signal]), flights: runs * (lines.length - 1) },
      async (runner, worker) => {
        const contestants = namesOf(lines).map((name, place) => ({ name, line: lines[place] }));
        const tournament = {
          spec: plainSpec(mission),
          seats: await worker.seats(mission),
          contestants,
          runs,
        };
        const pairings = pairingsOf(tournament);
        set({ flown: { tournament, total: pairings.length, edits }, fights: [] });
        await fightAll(runner, tournament, pairings, (fight) =>
          set(({ fights }) => ({ fights: [...fights, fight] })),
        );
      },
    );
  } catch (error) {
    app.notices.report('arena', error, 'The tournament cannot be flown. ');
  } finally {
    if (!signal.aborted) set({ running: null });
  }
}

/** Flies one fight again on the page, from the tournament's own texts. The page's settings stay as they are. */
export async function watchFight(fight: Fight): Promise<void> {
  const { tournament, edits } = store.get().flown!;
  await app.run.fly({ watched: settingsOf(specOf(tournament, fight)), edits });
}
