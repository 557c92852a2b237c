// Moves the playhead to another tick on which the cursor's line ran.
import { create } from 'zustand';
import type { LineQuery } from '../../run';
import { useFlight } from '../flight/flight';
import { playback } from '../state/playback';
import { textOf } from '../stores/files';
import { dismiss, notify, report, wasAborted } from '../stores/notices';
import { useSelection } from '../stores/selection';
import { Errand } from '../worker/errand';
import { useTrace } from './trace';

interface Search {
  /** A Lua expression, or blank. */
  readonly condition: string;
  /** Null unless a search is under way. */
  readonly progress: number | null;
}

export const useSearch = create<Search>(() => ({ condition: '', progress: null }));

const searching = new Errand();

export function stopSearch(): void {
  searching.abandon();
  useSearch.setState({ progress: null });
}

export async function seekRun(direction: LineQuery['direction']): Promise<void> {
  const { cursor: source } = useTrace.getState();
  const info = playback.recording?.entities.get(useSelection.getState().id ?? -1);
  if (!source || !info || !useFlight.getState().flown) return;
  playback.pause();
  const { condition } = useSearch.getState();
  const fromTick = Math.min(playback.tick, (info.death?.tick ?? Infinity) + 1);
  const query = { entity: info.id, source, text: textOf(source), fromTick, direction, condition };
  dismiss('search');
  useSearch.setState({ progress: 0 });
  // Whoever moves the playhead has lost interest.
  const stopListening = playback.onJump(stopSearch);
  try {
    const { tick, problem } = await searching
      .run(
        (api, port) => api.debugging.findRun(query, port),
        (progress) => useSearch.setState({ progress }),
      )
      .finally(stopListening);
    useSearch.setState({ progress: null });
    if (tick !== null) return playback.seek(tick);
    const when = condition.trim() && ` with ${condition.trim()}`;
    const side = direction === 'next' ? 'after' : 'before';
    const text = problem
      ? `The condition fails: ${problem}`
      : `${info.name} does not run line ${source.line}${when} ${side} tick ${fromTick}.`;
    notify({ topic: 'search', tone: 'warn', text });
  } catch (error) {
    if (!wasAborted(error)) stopSearch();
    report('search', error);
  }
}
