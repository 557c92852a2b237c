// What the selected entity's script did on the playhead's tick.
import type { ScriptTrace } from '../../run';
import { type Renumbering, renumbering } from '../../run/inspect/renumber';
import type { SourceLine } from '../../sim';
import { fileKey, fileName, type PackFile, sameFile } from '../state/storage/workspace';
import { createStore } from '../state/store';
import { createTickQuery } from '../state/tick-query';
import { app } from './app';

interface Question {
  readonly entity: number;
  readonly tick: number;
  /** They are read only while paused. */
  readonly variables: boolean;
}

/** Its answer is null if the entity has no script running. */
export const tracing = createTickQuery<Question, ScriptTrace | null>(app, {
  stores: [app.selection],
  question(tick) {
    const { id: entity } = app.selection.get();
    if (entity === null || !app.playback.frame?.entity(entity)?.facet('controller')?.script) return null;
    return { entity, tick, variables: !app.playback.transport.get().playing };
  },
  ask:
    ({ entity, tick, variables }) =>
    (api) =>
      api.debugging.trace(entity, tick, variables),
});

const [store, set] = createStore({ cursor: null as SourceLine | null });

/** The editor's line. */
export const editorCursor = { ...store, moveTo: (line: SourceLine | null): void => set({ cursor: line }) };

/** The latest for each file, since the same two versions are compared on every tick. */
const renumberings = new Map<string, { from: string; to: string; renumber: Renumbering }>();

/** From a file's lines as they were flown to its lines in the editor. Null if it is not among those flown. */
export function intoEditor(flown: ScriptTrace['files'], file: PackFile): Renumbering | null {
  const [from, to] = [flown.find((each) => sameFile(each, file))?.text, app.files.textOf(file)];
  if (from === undefined || to === undefined) return null;
  let known = renumberings.get(fileKey(file));
  if (known?.from !== from || known.to !== to)
    renumberings.set(fileKey(file), (known = { from, to, renumber: renumbering(from, to) }));
  return known.renumber;
}

/** Those of the items that are in a file and have not been edited since, with their lines as the editor has them. */
export function placedIn<Item extends SourceLine>(
  file: PackFile,
  flown: ScriptTrace['files'],
  items: readonly Item[],
): Item[] {
  const renumber = intoEditor(flown, file);
  return items.flatMap((item) => {
    const line = sameFile(item, file) ? renumber?.(item.line) : null;
    return line ? [{ ...item, line }] : [];
  });
}

/** The item that is on a line of the editor. */
export function itemAt<Item extends SourceLine>(
  cursor: SourceLine | null,
  flown: ScriptTrace['files'],
  items: readonly Item[],
): Item | undefined {
  const renumber = cursor && intoEditor(flown, cursor);
  return items.find((item) => sameFile(item, cursor) && renumber?.(item.line) === cursor?.line);
}

/** As `ace.lua:12`, with the line as the editor has it. */
export function placeText(flown: ScriptTrace['files'], place: SourceLine): string {
  return `${fileName(place)}:${intoEditor(flown, place)?.(place.line) ?? place.line}`;
}

export function revealFlown(flown: ScriptTrace['files'], { pack, path, line }: SourceLine): void {
  app.files.reveal({ pack, path, line: intoEditor(flown, { pack, path })?.(line) ?? line });
}

/** Goes to the line that first ran after or before the cursor's on this tick, in whichever module that is. */
export function stepLine(direction: 1 | -1): void {
  app.playback.pause();
  const { cursor } = editorCursor.get();
  const trace = tracing.get().result?.answer;
  if (!trace) return;
  const { files } = trace;
  const lines = trace.lines.filter((each) => intoEditor(files, each)?.(each.line));
  const here = itemAt(cursor, files, lines);
  const there = here ? lines[lines.indexOf(here) + direction] : lines.at(direction > 0 ? 0 : -1);
  if (there) revealFlown(files, there);
}
