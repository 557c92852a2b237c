// The arena panel's state: who is entered, and the tournament that is on or was last flown.
import { create } from 'zustand';
import type { Fight, RunSpec, Tournament } from '../../../run';
import { fightAll, pairingsOf, specOf } from '../../../run/arena/tournament';
import { flyWith } from '../../flight/flight';
import { usePlan } from '../../flight/plan';
import { useFiles } from '../../stores/files';
import { dismiss, notify, report } from '../../stores/notices';
import type { Edits } from '../../worker/protocol';
import { withPool } from './pool';

interface Contest {
  readonly mission: string;
  /** An `ai:` line for each contestant. */
  readonly lines: readonly string[];
  readonly runs: number;
  readonly flown: { readonly tournament: Tournament; readonly total: number; readonly edits: Edits } | null;
  /** In the order in which they ended. */
  readonly fights: readonly Fight[];
  readonly running: AbortController | null;
}

export const useContest = create<Contest>(() => ({
  mission: 'starter:duel',
  lines: ['lua ace', 'builtin:fighter'],
  runs: 20,
  flown: null,
  fights: [],
  running: null,
}));

/** The page's seed and settings, on another mission and with nothing swapped or tuned. */
export function plainSpec(mission: string): RunSpec {
  return { ...usePlan.getState(), mission, ai: {}, params: {}, inputs: [] };
}

/** A script that is entered twice is numbered. */
function namesOf(lines: readonly string[]): string[] {
  return lines.map((line, place) => {
    const earlier = lines.slice(0, place).filter((other) => other === line).length;
    return line.replace(/^lua /, '') + (earlier > 0 ? ` (${earlier + 1})` : '');
  });
}

export async function startContest(): Promise<void> {
  const { mission, lines, runs } = useContest.getState();
  const { edits } = useFiles.getState();
  const running = new AbortController();
  useContest.setState({ running });
  dismiss('arena');
  try {
    await withPool({ signal: running.signal, flights: runs * (lines.length - 1) }, async (crew, scout) => {
      const contestants = namesOf(lines).map((name, place) => ({ name, line: lines[place] }));
      const tournament = { spec: plainSpec(mission), seats: await scout.seats(mission), contestants, runs };
      const pairings = pairingsOf(tournament);
      useContest.setState({ flown: { tournament, total: pairings.length, edits }, fights: [] });
      await fightAll(crew, tournament, pairings, (fight) =>
        useContest.setState(({ fights }) => ({ fights: [...fights, fight] })),
      );
    });
  } catch (error) {
    report('arena', error, 'The tournament cannot be flown. ');
  } finally {
    useContest.setState({ running: null });
  }
}

/** Flies one fight again on the page, where it can be scrubbed and inspected like any run. */
export function watchFight(fight: Fight): Promise<void> {
  const { tournament, edits } = useContest.getState().flown!;
  const { inputs: _none, ...plan } = specOf(tournament, fight);
  if (edits === useFiles.getState().edits) dismiss('arena');
  else
    notify({
      topic: 'arena',
      tone: 'warn',
      text: 'Files have changed since the tournament, so this fight may go differently.',
    });
  return flyWith(plan);
}
