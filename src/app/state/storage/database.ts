// The stored workspaces in IndexedDB. Each write first looks at what is there, so that two tabs cannot lose work.
// `workspace.ts` has the value, `format.ts` its stored form, and `../saved-work.ts` decides what is written when.
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  type IDBPTransaction,
  openDB,
  type StoreNames,
  unwrap,
} from 'idb';
import {
  detached,
  type FileRecord,
  FROM_NEWER_SORTIE,
  fromVersion1,
  type OriginRecord,
  type PackRecord,
  recordOf,
  restore,
  type Restored,
  type Session,
  type Version,
  WORKSPACE_VERSION,
} from './format';
import {
  type Amendment,
  fileOfKey,
  type KeptPack,
  randomId,
  UnreadableWorkspace,
  type Workspace,
} from './workspace';

interface Stores extends DBSchema {
  packs: { key: string[]; value: PackRecord };
  files: { key: string[]; value: FileRecord };
  versions: { key: number; value: Version; indexes: { file: string[] } };
  sessions: { key: string; value: Session };
  origins: { key: string; value: OriginRecord };
}

type Name = StoreNames<Stores>;
type Writable<Store extends Name> = IDBPObjectStore<Stores, Name[], Store, 'readwrite'>;

/** `owner` is the id of a source, and `known` is what this tab last saw of its workspace. */
export interface Database {
  read(options?: { withVersions?: boolean }): Promise<Restored>;
  /** Gives the keys of files that another tab had changed since `known`. That tab's text becomes an earlier version. */
  writeFiles(owner: string, changes: Required<Amendment>['files'], known: Workspace): Promise<string[]>;
  /** Gives whether another tab had put a different pack there since `known`. */
  writePack(owner: string, id: string, pack: KeptPack | undefined, known: Workspace): Promise<boolean>;
  writeVersions(added: readonly Version[]): Promise<void>;
  writeSession(session: Session): Promise<unknown>;
  writeOrigin(id: string, record: OriginRecord | undefined): Promise<unknown>;
}

const VERSIONS_A_FILE = 40;

/** Steady typing leaves an earlier version this often. */
const VERSION_GAP_MS = 5 * 60 * 1000;

const KEY_PATHS = {
  packs: ['owner', 'id'],
  files: ['owner', 'pack', 'path'],
  sessions: 'owner',
  origins: 'id',
};

/** All or nothing: if the transaction fails, the earlier version stays as it was. */
async function upgrade(
  database: IDBPDatabase,
  from: number,
  upgrading: IDBPTransaction<unknown, string[], 'versionchange'>,
): Promise<void> {
  let records: Partial<ReturnType<typeof fromVersion1>> = {};
  if (from === 0)
    database.createObjectStore('versions', { autoIncrement: true }).createIndex('file', ['pack', 'path']);
  else {
    const earlier = ['packs', 'files', 'desk'];
    const [packs, files, [desk]] = await Promise.all(
      earlier.map((name) => upgrading.objectStore(name).getAll()),
    );
    records = fromVersion1({ packs, files, desk });
    for (const name of earlier) database.deleteObjectStore(name);
  }
  for (const [name, keyPath] of Object.entries(KEY_PATHS)) {
    const store = unwrap(database.createObjectStore(name, { keyPath }));
    for (const record of records[name as keyof typeof KEY_PATHS] ?? []) store.add(record);
  }
}

/** A text is kept once, and the oldest versions give way. */
async function addVersion(versions: Writable<'versions'>, version: Version): Promise<void> {
  const file = [version.pack, version.path];
  const index = versions.index('file');
  const [keys, kept] = await Promise.all([index.getAllKeys(file), index.getAll(file)]);
  const twin = kept.findIndex(({ text }) => text === version.text);
  const spare = twin >= 0 ? [keys[twin]] : keys.slice(0, Math.max(0, keys.length + 1 - VERSIONS_A_FILE));
  await Promise.all([...spare.map((key) => versions.delete(key)), versions.add(version)]);
}

/** It is opened at its first use. One that failed or was closed is tried again at the next. */
export function createDatabase(): Database {
  const writer = randomId();
  let opening: Promise<IDBPDatabase<Stores>> | null = null;

  async function database(): Promise<IDBPDatabase<Stores>> {
    try {
      return await (opening ??= openDB<Stores>('sortie', WORKSPACE_VERSION, {
        upgrade(opened, from, _to, upgrading) {
          upgrading.done.catch(() => {});
          upgrade(opened as never, from, upgrading as never).catch(() => upgrading.abort());
        },
        blocking(_from, _to, { target }) {
          (target as IDBDatabase).close();
          opening = null;
        },
        terminated: () => (opening = null),
      }));
    } catch (cause) {
      opening = null;
      if (cause instanceof Error && cause.name === 'VersionError')
        throw new UnreadableWorkspace(FROM_NEWER_SORTIE, { cause });
      throw new Error('This browser does not let Sortie store anything.', { cause });
    }
  }

  /** All or nothing. It resolves once the browser has it. */
  async function write<Result>(
    names: Name[],
    act: (store: <Store extends Name>(name: Store) => Writable<Store>) => Promise<Result>,
  ): Promise<Result> {
    const writing = (await database()).transaction(names, 'readwrite');
    const [result] = await Promise.all([act((name) => writing.objectStore(name)), writing.done]);
    return result;
  }

  return {
    async read({ withVersions = false } = {}) {
      const opened = await database();
      const names: Name[] = [
        'packs',
        'files',
        'sessions',
        'origins',
        ...(withVersions ? ['versions' as const] : []),
      ];
      const reading = opened.transaction(names);
      const stores = await Promise.all(
        names.map(async (name) => [name, await reading.objectStore(name).getAll()]),
      );
      return restore({ version: opened.version, ...Object.fromEntries(stores) });
    },

    writeFiles: (owner, changes, known) =>
      write(['files', 'versions'], async (store) => {
        const clashes: string[] = [];
        const nowMs = Date.now();
        for (const [key, text] of changes) {
          const { pack, path } = fileOfKey(key);
          const stored = await store('files').get([owner, pack, path]);
          if (stored?.text === text) continue;
          const clash = stored?.text !== known.files.get(key);
          if (clash) clashes.push(key);
          const typedOn =
            stored?.writer === writer &&
            nowMs - stored.sinceMs < VERSION_GAP_MS &&
            (text?.length ?? 0) > (stored.text?.length ?? 0) / 2;
          if (stored?.text && !typedOn) {
            const occasion = clash ? 'In another tab' : 'Before a change';
            await addVersion(store('versions'), { pack, path, text: stored.text, timeMs: nowMs, occasion });
          }
          if (text === undefined) await store('files').delete([owner, pack, path]);
          else
            await store('files').put({
              owner,
              pack,
              path,
              text,
              writer,
              sinceMs: typedOn ? stored.sinceMs : nowMs,
            });
        }
        return clashes;
      }),

    async writePack(owner, id, pack, known) {
      const record = pack && (await recordOf(owner, pack));
      return write(['packs'], async (store) => {
        const stored = await store('packs').get([owner, id]);
        await (record ? store('packs').put(record) : store('packs').delete([owner, id]));
        return stored !== undefined && stored.stamp !== known.packs.get(id)?.stamp;
      });
    },

    writeVersions: (added) =>
      write(['versions'], async (store) => {
        for (const version of added) await addVersion(store('versions'), version);
      }),

    writeSession: (session) => write(['sessions'], (store) => store('sessions').put(session)),

    async writeOrigin(id, record) {
      if (!record) return write(['origins'], (store) => store('origins').delete(id));
      const origin =
        record.origin.kind === 'replay'
          ? { ...record.origin, file: await detached(record.origin.file) }
          : record.origin;
      return write(['origins'], (store) => store('origins').put({ ...record, origin }));
    },
  };
}
