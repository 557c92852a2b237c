// Moves the playhead to another tick on which the cursor's line ran.
import type { LineQuery } from '../../../run';
import { renumbering } from '../../../run/inspect/renumber';
import { app } from '../../common/app';
import { editorCursor } from '../../common/trace';
import { createScope, createStore, wasAborted } from '../../state/store';

interface Search {
  /** A Lua expression, or blank. */
  readonly condition: string;
  /** Null unless a search is under way. */
  readonly progress: number | null;
}

const [store, set] = createStore<Search>({ condition: '', progress: null });
const [, nextSearch] = createScope();

export const lineSearch = { ...store, setCondition: (condition: string): void => set({ condition }) };

// What a search said of a line no longer holds once an edit has flown.
app.run.subscribe(({ revisions }, before) => revisions !== before.revisions && app.notices.dismiss('search'));

export function stopSearch(): void {
  nextSearch();
  set({ progress: null });
}

export async function seekRun(direction: LineQuery['direction']): Promise<void> {
  const { cursor: source } = editorCursor.get();
  const info = app.playback.recording?.entities.get(app.selection.get().id ?? -1);
  if (!source || !info || !app.run.get().flown) return;
  app.playback.pause();
  const { condition } = store.get();
  const fromTick = Math.min(app.playback.tick, (info.death?.tick ?? Infinity) + 1);
  const query = { entity: info.id, source, text: app.files.textOf(source), fromTick, direction, condition };
  app.notices.dismiss('search');
  set({ progress: 0 });
  // Whoever moves the playhead has lost interest.
  const stopListening = app.playback.onJump(stopSearch);
  try {
    const { tick, problem } = await app.run
      .job(
        (api, port) => api.debugging.findRun(query, port),
        nextSearch(),
        (progress) => set({ progress }),
      )
      .finally(stopListening);
    set({ progress: null });
    if (tick !== null) return app.playback.seek(tick);
    const when = condition.trim() && ` with ${condition.trim()}`;
    const side = direction === 'next' ? 'after' : 'before';
    const [typed, flown] = [query.text ?? '', app.run.flownText(source, fromTick) ?? ''];
    const miss =
      renumbering(typed, flown)(source.line) === null
        ? `Line ${source.line} has been edited, and has not flown as it now stands. Run it first.`
        : `${info.name} does not run line ${source.line}${when} ${side} tick ${fromTick}.`;
    const text = problem ? `The condition fails: ${problem}` : miss;
    app.notices.notify({ topic: 'search', tone: 'warn', text, until: app.run.scope.signal });
  } catch (error) {
    if (!wasAborted(error)) stopSearch();
    app.notices.report('search', error);
  }
}
