// Which entities are being looked at. The editor follows the selected one's script.
import type { Frame, Recording } from '../../run';
import { nearestLine } from '../../run/inspect/renumber';
import type { SourceLine } from '../../sim';
import type { Files } from './files';
import type { Playback } from './playback';
import { isAircraft } from './recording';
import { fileKey, type PackFile } from './storage/workspace';
import { createStore, type Scope, type Store } from './store';

interface SelectionState {
  /**
   * An entity id, never an index. It stays selected while the entity is absent, so a newcomer in its slot is
   * not adopted, and scrubbing back finds it again.
   */
  readonly id: number | null;
  /** Those that are plotted beside it. */
  readonly compared: readonly number[];
}

export interface Handover {
  /** The run before, if it was of the same mission. Its entities are found again by name. */
  readonly earlier: Recording | null;
  /** Whom to select in place of those. */
  readonly selected?: number | null;
  /** Whether the editor is to stay on the file that it shows. */
  readonly keepTab: boolean;
}

export interface EntitySelection extends Store<SelectionState> {
  select(id: number | null): void;
  toggleCompared(id: number): void;
  /** Takes up the recording that has just been put on show. */
  adopt(handover: Handover): void;
  /** Opens a line of the run as it was on a tick, by default the playhead's, wherever typing has since moved it. */
  showLine(line: SourceLine, tick?: number): void;
  /** Pauses on a tick, with the entity that it concerns selected and the line at fault open. */
  showMoment(tick: number, entity: number | null, line?: SourceLine | null): void;
}

/** The first scripted aircraft; failing that, the first aircraft; failing that, anything. */
function protagonist({ entities }: Frame): number | null {
  const aircraft = entities.filter((entity) => isAircraft(entity.info));
  const scripted = aircraft.find((entity) => entity.facet('controller')?.script);
  return (scripted ?? aircraft[0] ?? entities[0])?.info.id ?? null;
}

export function createSelection(
  playback: Playback,
  files: Files,
  flownText: (file: PackFile, tick: number) => string | undefined,
  sourceScope: Scope,
): EntitySelection {
  const [store, set] = createStore<SelectionState>({ id: null, compared: [] }, sourceScope);
  let shownScript = '';
  /** A line has just been pointed out, and the playhead is on its way to the moment that it explains. */
  let pointed = false;

  /** Only a different script takes the editor, so picking a wingman does not close the module in hand. */
  function followScript(keepTab: boolean): void {
    const script = playback.frame?.entity(store.get().id ?? -1)?.facet('controller')?.script;
    if (!script || fileKey(script) === shownScript) return;
    shownScript = fileKey(script);
    if (!keepTab) files.show(script);
  }

  function select(id: number | null): void {
    set({ id });
    pointed = false;
    followScript(false);
  }

  function showLine({ pack, path, line }: SourceLine, tick = playback.tick): void {
    const [flown, now] = [flownText({ pack, path }, tick), files.textOf({ pack, path })];
    files.reveal({
      pack,
      path,
      line: flown === undefined || now === undefined ? line : nearestLine(flown, now, line),
    });
  }

  playback.subscribe(() => {
    followScript(pointed);
    pointed = false;
  });
  files.subscribe(({ revealed }, before) => (pointed ||= revealed !== null && revealed !== before.revealed));

  return {
    ...store,
    select,
    showLine,
    toggleCompared: (id) =>
      set(({ compared }) => ({
        compared: compared.includes(id) ? compared.filter((other) => other !== id) : [...compared, id],
      })),
    adopt({ earlier, selected, keepTab }) {
      const { entities } = playback.recording!;
      /** What has not spawned yet keeps its id, since ids follow the order of spawning. */
      function again(id: number | null): number | null {
        const name = earlier?.entities.get(id ?? -1)?.name;
        if (id === null || !earlier) return null;
        if (entities.get(id)?.name === name) return id;
        return (
          [...entities.values()].find((info) => info.name === name)?.id ?? (entities.has(id) ? null : id)
        );
      }
      const { id, compared } = store.get();
      set({
        id: selected ?? again(id) ?? (playback.frame && protagonist(playback.frame)),
        compared: compared.flatMap((each) => again(each) ?? []),
      });
      if (files.get().open.length === 0) shownScript = '';
      followScript(keepTab && files.get().active !== null);
    },
    showMoment(tick, entity, line) {
      playback.pause();
      playback.seek(tick);
      if (entity !== null) select(entity);
      if (line) showLine(line, tick);
    },
  };
}
