// The source's files as the editor has them, and the editor's tabs. A file's text is that of its pack, unless the
// source brought another (the base), unless the person has changed it (their saved workspace for this source).
import { shallow } from 'zustand/shallow';
import type { SourceLine } from '../../sim';
import type { Edits, PackEntry } from '../worker/protocol';
import type { Packs } from './packs';
import type { SavedWork } from './saved-work';
import {
  amended,
  type Amendment,
  difference,
  editsOf,
  EMPTY_WORKSPACE,
  fileOfKey,
  keyOf,
  overlaid,
  type PackFile,
  sameFile,
  type Workspace,
} from './storage/workspace';
import { createStore, type Scope, type Store } from './store';

/** What a source brings before the person changes anything. */
export interface SourceFiles {
  /** The source's id, under which changes are saved. */
  readonly id: string;
  readonly base: Workspace;
  /** Packs on disk. They are loaded last. */
  readonly served?: readonly PackEntry[];
  readonly replay?: { readonly file: Blob; readonly name: string };
}

interface FilesState {
  /** The base with the person's changes. */
  readonly workspace: Workspace;
  /** Its texts. */
  readonly edits: Edits;
  /** The editor's tabs. */
  readonly open: readonly PackFile[];
  readonly active: PackFile | null;
  /** The latest request to show a line: a new object each time, even for the same line. */
  readonly revealed: (SourceLine & { readonly focus: boolean }) | null;
}

export interface Files extends Store<FilesState> {
  /** Takes up a source. Resolves when the worker holds its packs. */
  enter(source: SourceFiles): Promise<void>;
  /** Undefined for a file that no pack has. */
  textOf(file: PackFile): string | undefined;
  /** The text without the person's changes. */
  originalOf(file: PackFile): string | undefined;
  /** The files of a pack that can be edited. */
  pathsIn(pack: string): string[];
  /** What the person has changed in this source. */
  own(): Workspace;
  /** Typing a file back to its original leaves no edit. */
  edit(file: PackFile, text: string): void;
  /** Changes `own`, and keeps the texts that it displaces in the history. Resolves when the packs are surveyed. */
  amend(amendment: Amendment): Promise<void>;
  /** Renews the packs' missions, scripts and problems. That is also done soon after each edit. */
  survey(): Promise<void>;
  show(file: PackFile): void;
  close(file: PackFile): void;
  reveal(line: SourceLine, options?: { focus?: boolean }): void;
}

/** A pause in typing this long has the definitions checked again. */
const SURVEY_DELAY_MS = 400;

/** In the order of loading. */
function entriesOf({ packs, files }: Workspace): PackEntry[] {
  const deleted = [...files].flatMap(([key, text]) => (text === null ? fileOfKey(key) : []));
  return [...packs.values()]
    .sort((a, b) => a.order - b.order)
    .map(({ id, stamp, source }) => {
      const paths = deleted.flatMap(({ pack, path }) => (pack === id ? path : [])).sort();
      const files = Object.fromEntries(paths.map((path) => [path, null]));
      return {
        key: stamp,
        version: paths.join('\n'),
        source: paths.length ? { kind: 'changed', base: source, files } : source,
      };
    });
}

export function createFiles(saved: SavedWork, packs: Packs, sourceScope: Scope): Files {
  const [store, set] = createStore<FilesState>(
    { workspace: EMPTY_WORKSPACE, edits: {}, open: [], active: null, revealed: null },
    sourceScope,
  );
  let source: SourceFiles | null = null;
  /** The versions of the packs that the worker was last given. */
  let given: string[] | null = null;
  let surveyTimer: ReturnType<typeof setTimeout> | undefined;

  const own = () => (source ? saved.workspaceOf(source.id) : EMPTY_WORKSPACE);
  const packText = ({ pack, path }: PackFile) => packs.find(pack)?.texts[path];

  function textOf(file: PackFile): string | undefined {
    const text = store.get().workspace.files.get(keyOf(file));
    return text === undefined ? packText(file) : (text ?? undefined);
  }

  function originalOf(file: PackFile): string | undefined {
    return (own().packs.has(file.pack) ? null : source?.base.files.get(keyOf(file))) ?? packText(file);
  }

  function survey(): Promise<void> {
    clearTimeout(surveyTimer);
    return packs.survey(store.get().edits);
  }

  function show({ pack, path }: PackFile): void {
    const file = { pack, path };
    if (textOf(file) === undefined) return;
    set(({ open }) => {
      const tab = open.find((other) => sameFile(other, file));
      return tab ? { active: tab } : { open: [...open, file], active: file };
    });
  }

  function close(file: PackFile): void {
    set(({ open, active }) => {
      const place = open.findIndex((other) => sameFile(other, file));
      const rest = open.filter((other) => !sameFile(other, file));
      return { open: rest, active: sameFile(active, file) ? (rest[place] ?? rest.at(-1) ?? null) : active };
    });
  }

  /** The editor follows at once, and the worker when it can. */
  async function follow({ base, served = [], replay }: SourceFiles): Promise<void> {
    const workspace = overlaid(base, own());
    const before = store.get();
    set({
      workspace,
      edits: shallow(workspace.files, before.workspace.files) ? before.edits : editsOf(workspace.files),
    });
    const entries = [...entriesOf(workspace), ...served];
    const versions = entries.flatMap(({ key, version }) => [key, version]);
    if (!shallow(versions, given)) {
      given = versions;
      void (replay ? packs.enterReplay(replay.file, replay.name) : packs.load(entries));
    }
    await packs.loaded();
    for (const file of store.get().open) if (textOf(file) === undefined) close(file);
  }

  saved.subscribe(({ workspaces }, before) => {
    if (!source || workspaces.get(source.id) === before.workspaces.get(source.id)) return;
    void follow(source);
    clearTimeout(surveyTimer);
    surveyTimer = setTimeout(survey, SURVEY_DELAY_MS);
  });

  sourceScope.onEnd(() => {
    [source, given] = [null, null];
    clearTimeout(surveyTimer);
  });

  return {
    ...store,
    enter: (entered) => follow((source = entered)),
    textOf,
    originalOf,
    pathsIn: (pack) => Object.keys({ ...packs.find(pack)?.texts, ...store.get().edits[pack] }),
    own,
    edit(file, text) {
      if (source)
        saved.amend(source.id, { files: [[keyOf(file), text === originalOf(file) ? undefined : text]] });
    },
    async amend(amendment) {
      if (!source) return;
      const { signal } = sourceScope;
      const displaced = difference(own(), amended(own(), amendment)).files.flatMap(([key]) => {
        const text = textOf(fileOfKey(key));
        return text ? [{ ...fileOfKey(key), text }] : [];
      });
      saved.keepVersions(displaced, 'Before a change');
      saved.amend(source.id, amendment);
      await survey();
      signal.throwIfAborted();
    },
    survey,
    show,
    close,
    reveal(line, { focus = false } = {}) {
      show(line);
      set({ revealed: { ...line, focus } });
    },
  };
}
