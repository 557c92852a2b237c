// What a person has made or changed, for every source, kept in step with the browser's storage as they type here
// or in another tab. This copy is the one that the page reads, so nothing is lost when a write fails.
import type { Notices } from './screen';
import type { Database } from './storage/database';
import type { OriginRecord, Session, Version } from './storage/format';
import {
  amended,
  type Amendment,
  difference,
  EMPTY_WORKSPACE,
  type FileText,
  incoming,
  isBlank,
  isEmpty,
  UnreadableWorkspace,
  type Workspace,
} from './storage/workspace';
import { createQueue, createStore, type Preferences, type Store } from './store';

/** What the browser keeps. */
export interface StorageHost {
  readonly preferences: Preferences;
  /** Null for a page that is to have no part in the user's work. */
  readonly database: (() => Promise<Database>) | null;
  /** Asks the browser not to evict what it stores. */
  persist(): void;
  /** Reaches the site's other tabs. A message has the keys of the files that two tabs changed at once. */
  joinTabs(hear: (clashes: string[]) => void): (clashes: string[]) => void;
}

interface SavedState {
  /** Null until storage has been read, and for a page that stores nothing. */
  readonly status: 'saved' | 'saving' | 'failed' | null;
  /** By source id. For a link or a replay, it is only what differs from that. */
  readonly workspaces: ReadonlyMap<string, Workspace>;
  /** By source id. One is stored only while its workspace holds something. */
  readonly origins: ReadonlyMap<string, OriginRecord>;
  /** Why the last attempt failed, and what is at stake. */
  readonly failure: string | null;
  /** The files of the latest news from another tab. */
  readonly fromOtherTab: { readonly keys: readonly string[]; readonly clash: boolean } | null;
}

export interface SavedWork extends Store<SavedState> {
  /** Reads what is stored. With no storage, the first change is what reports it. */
  start(): Promise<void>;
  workspaceOf(id: string): Workspace;
  amend(id: string, amendment: Amendment): void;
  /** Says what a source's workspace is made from. */
  describe(record: Omit<OriginRecord, 'timeMs'>): void;
  sessionOf(id: string): Session | undefined;
  keepSession(session: Session): void;
  /** Adds to the history. */
  keepVersions(texts: readonly FileText[], occasion: string): void;
  /** The history, the oldest first. */
  versions(): Promise<readonly Version[]>;
  /** Stores whatever is not stored yet. False if that could not be done. */
  flush(): Promise<boolean>;
  hasUnsaved(): boolean;
  /** Takes in what other tabs have stored. */
  catchUp(): Promise<void>;
}

export function createSavedWork(host: StorageHost, notices: Notices): SavedWork {
  const [store, set] = createStore<SavedState>({
    status: null,
    workspaces: new Map(),
    origins: new Map(),
    failure: null,
    fromOtherTab: null,
  });
  const inTurn = createQueue();
  /** What this tab last saw in storage, by source id. */
  const known = new Map<string, Workspace>();
  /** Why packs could not be stored, by stamp. They are not tried again at every keystroke. */
  const refused = new Map<string, unknown>();
  const sessions = new Map<string, Session>();
  const unsavedSessions = new Set<string>();
  let unsavedVersions: readonly Version[] = [];
  let opening: Promise<Database> | undefined;
  let tellTabs: (clashes: string[]) => void = () => {};
  let waiting: Promise<boolean> | null = null;
  let askedToPersist = false;

  const database = () => (opening ??= host.database!());
  const workspaceOf = (id: string) => store.get().workspaces.get(id) ?? EMPTY_WORKSPACE;
  const knownOf = (id: string) => known.get(id) ?? EMPTY_WORKSPACE;
  const unsavedOf = (id: string) => difference(knownOf(id), workspaceOf(id));
  const unsavedIds = () => [...store.get().workspaces.keys()].filter((id) => !isEmpty(unsavedOf(id)));
  const learn = (id: string, amendment: Amendment) => known.set(id, amended(knownOf(id), amendment));

  function apply(id: string, amendment: Amendment): void {
    set(({ workspaces }) => ({
      workspaces: new Map(workspaces).set(id, amended(workspaceOf(id), amendment)),
    }));
  }

  /** Files go first and alone, so that a pack too large for the storage does not take them with it. */
  async function pushWorkspace(opened: Database, owner: string): Promise<void> {
    const { files, packs } = unsavedOf(owner);
    const origin = store.get().origins.get(owner);
    if (origin && isBlank(knownOf(owner))) await opened.writeOrigin(owner, origin);
    if (files.length) {
      const clashes = await opened.writeFiles(owner, files, knownOf(owner));
      learn(owner, { files });
      if (clashes.length) set({ fromOtherTab: { keys: clashes, clash: true } });
      tellTabs(clashes);
    }
    for (const [id, pack] of packs) {
      if (pack && refused.has(pack.stamp)) continue;
      try {
        if (await opened.writePack(owner, id, pack, knownOf(owner)))
          notices.notify({
            topic: 'tabs-warn',
            tone: 'warn',
            text: `Another tab had a pack “${id}” too. This tab’s change stands.`,
          });
        learn(owner, { packs: [[id, pack]] });
        tellTabs([]);
        // Deleting a pack makes room.
        if (!pack && refused.size) {
          refused.clear();
          void flush();
        }
      } catch (error) {
        if (!pack) throw error;
        refused.set(pack.stamp, error);
      }
    }
    // Another tab may have added to the workspace meanwhile, and would need its origin.
    if (origin && isBlank(knownOf(owner)) && !(await opened.read()).workspaces.has(owner))
      await opened.writeOrigin(owner, undefined);
  }

  async function push(): Promise<void> {
    const opened = await database();
    // What sets work aside goes before the change that displaces it.
    const versions = unsavedVersions;
    if (versions.length) {
      await opened.writeVersions(versions).then(
        () => (unsavedVersions = unsavedVersions.slice(versions.length)),
        () => {},
      );
    }
    const isDeleted = (id: string) =>
      Number(store.get().origins.get(id)?.origin.kind === 'deleted' && !isBlank(workspaceOf(id)));
    const ids = unsavedIds().sort((a, b) => isDeleted(b) - isDeleted(a));
    if (ids.length && !askedToPersist) host.persist();
    askedToPersist ||= ids.length > 0;
    for (const id of ids) await pushWorkspace(opened, id);
    // A session holds no work, so its failure is not worth a notice.
    for (const id of [...unsavedSessions]) {
      unsavedSessions.delete(id);
      await opened.writeSession(sessions.get(id)!).catch(() => {});
    }
    for (const [, pack] of unsavedIds().flatMap((id) => unsavedOf(id).packs))
      if (pack && refused.has(pack.stamp)) throw refused.get(pack.stamp);
  }

  function failureOf(error: unknown): string {
    const full = error instanceof Error && error.name === 'QuotaExceededError';
    const reason = full ? 'The browser’s storage is full.' : error instanceof Error ? error.message : '';
    const unsaved = unsavedIds().map(unsavedOf);
    const packs = unsaved.flatMap(({ packs }) => packs.map(([id]) => id));
    return unsaved.some(({ files }) => files.length)
      ? `Your work is not being saved, and lasts only as long as this tab. ${reason}`
      : `These packs could not be stored, and last only as long as this tab: ${packs.join(', ')}. ${reason}`;
  }

  function flush(): Promise<boolean> {
    if (store.get().status === null) return Promise.resolve(true);
    if (store.get().status === 'saved') set({ status: 'saving' });
    return (waiting ??= inTurn(async () => {
      waiting = null;
      try {
        await push();
        set({ status: waiting ? 'saving' : 'saved', failure: null });
        return true;
      } catch (error) {
        set({ status: 'failed', failure: failureOf(error) });
        return false;
      }
    }));
  }

  /** Gives what has come in. */
  async function pull(): Promise<Required<Amendment>[]> {
    const stored = await (await database()).read();
    for (const session of stored.sessions)
      if (!sessions.has(session.owner)) sessions.set(session.owner, session);
    set(({ origins }) => ({
      origins: new Map([...stored.origins.map((record) => [record.id, record] as const), ...origins]),
    }));
    return [...new Set([...known.keys(), ...stored.workspaces.keys()])].flatMap((id) => {
      const news = incoming(knownOf(id), workspaceOf(id), stored.workspaces.get(id) ?? EMPTY_WORKSPACE);
      if (isEmpty(news)) return [];
      learn(id, news);
      apply(id, news);
      return [news];
    });
  }

  async function catchUp(clashes: readonly string[] = []): Promise<void> {
    if (store.get().status === null) return;
    const news = await inTurn(pull).catch(() => []);
    const ids = new Set(news.flatMap(({ packs }) => packs.map(([id]) => id)));
    const keys = news.flatMap(({ files }) => files.map(([key]) => key));
    if (ids.size)
      notices.notify({
        topic: 'tabs-good',
        tone: 'good',
        text: `Another tab has changed your packs: ${[...ids].join(', ')}.`,
      });
    else if (keys.length) set({ fromOtherTab: { keys, clash: false } });
    if (clashes.length) set({ fromOtherTab: { keys: clashes, clash: true } });
  }

  return {
    ...store,
    async start() {
      if (!host.database) return;
      await inTurn(pull).catch(
        (error) => error instanceof UnreadableWorkspace && notices.report('stored', error, '', null),
      );
      set({ status: 'saved' });
      tellTabs = host.joinTabs((clashes) => void catchUp(clashes));
    },
    workspaceOf,
    amend(id, amendment) {
      if (isEmpty(amendment)) return;
      apply(id, amendment);
      void flush();
    },
    describe: (record) =>
      set(({ origins }) => ({ origins: new Map(origins).set(record.id, { ...record, timeMs: Date.now() }) })),
    sessionOf: (id) => sessions.get(id),
    keepSession(session) {
      sessions.set(session.owner, session);
      unsavedSessions.add(session.owner);
      void flush();
    },
    keepVersions(texts, occasion) {
      if (texts.length === 0) return;
      const timeMs = Date.now();
      unsavedVersions = [
        ...unsavedVersions,
        ...texts.map(({ pack, path, text }) => ({ pack, path, text, occasion, timeMs })),
      ];
      void flush();
    },
    async versions() {
      await flush();
      const stored =
        host.database &&
        (await database()
          .then((opened) => opened.read({ withVersions: true }))
          .catch(() => null));
      return [...(stored?.versions ?? []), ...unsavedVersions];
    },
    flush,
    hasUnsaved: () => store.get().status !== null && unsavedIds().length > 0,
    catchUp,
  };
}
