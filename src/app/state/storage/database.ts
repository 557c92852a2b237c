// The workspace in IndexedDB. Each write first looks at what is there, so that two tabs cannot lose work.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB, type StoreNames } from 'idb';
import { type Amendment, fileOfKey, type KeptPack, UnreadableWorkspace, type Workspace } from '../workspace';
import {
  type Desk,
  type FileRecord,
  FROM_NEWER_SORTIE,
  type PackRecord,
  recordOf,
  restore,
  type Restored,
  type Version,
  WORKSPACE_VERSION,
} from './format';

interface Stores extends DBSchema {
  packs: { key: string; value: PackRecord };
  files: { key: string[]; value: FileRecord };
  versions: { key: number; value: Version; indexes: { file: string[] } };
  desk: { key: 'desk'; value: Desk };
}

const VERSIONS_A_FILE = 40;
/** Steady typing leaves an earlier version this often. */
const VERSION_GAP_MS = 5 * 60 * 1000;

const WRITER = crypto.getRandomValues(new Uint32Array(2)).join('-');

let opening: Promise<IDBPDatabase<Stores>> | null = null;

/** One that failed or was closed is tried again at the next use. */
async function database(): Promise<IDBPDatabase<Stores>> {
  try {
    return await (opening ??= openDB<Stores>('sortie', WORKSPACE_VERSION, {
      upgrade(created) {
        created.createObjectStore('packs', { keyPath: 'id' });
        created.createObjectStore('files', { keyPath: ['pack', 'path'] });
        created.createObjectStore('versions', { autoIncrement: true }).createIndex('file', ['pack', 'path']);
        created.createObjectStore('desk');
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

export async function readStored({ withVersions = false } = {}): Promise<Restored> {
  const opened = await database();
  const reading = opened.transaction(['packs', 'files', 'desk', 'versions']);
  const [packs, files, desk, versions] = await Promise.all([
    reading.objectStore('packs').getAll(),
    reading.objectStore('files').getAll(),
    reading.objectStore('desk').get('desk'),
    withVersions ? reading.objectStore('versions').getAll() : [],
  ]);
  return restore({ version: opened.version, packs, files, desk, versions });
}

type Writable<Name extends StoreNames<Stores>> = IDBPObjectStore<
  Stores,
  StoreNames<Stores>[],
  Name,
  'readwrite'
>;

/** All or nothing. It resolves once the browser has it. */
async function write<Result>(
  names: StoreNames<Stores>[],
  act: (store: <Name extends StoreNames<Stores>>(name: Name) => Writable<Name>) => Promise<Result>,
): Promise<Result> {
  const writing = (await database()).transaction(names, 'readwrite');
  const [result] = await Promise.all([act((name) => writing.objectStore(name)), writing.done]);
  return result;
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

export function writeVersions(added: readonly Version[]): Promise<void> {
  return write(['versions'], async (store) => {
    for (const version of added) await addVersion(store('versions'), version);
  });
}

/** Gives the keys of files that another tab had changed since `known`. That tab's text becomes an earlier version. */
export function writeFiles(changes: Required<Amendment>['files'], known: Workspace): Promise<string[]> {
  return write(['files', 'versions'], async (store) => {
    const clashes: string[] = [];
    const nowMs = Date.now();
    for (const [key, text] of changes) {
      const { pack, path } = fileOfKey(key);
      const stored = await store('files').get([pack, path]);
      if (stored?.text === text) continue;
      const clash = stored?.text !== known.files.get(key);
      if (clash) clashes.push(key);
      const typedOn =
        stored?.writer === WRITER &&
        nowMs - stored.sinceMs < VERSION_GAP_MS &&
        (text?.length ?? 0) > (stored.text?.length ?? 0) / 2;
      if (stored?.text && !typedOn) {
        const occasion = clash ? 'In another tab' : 'Before a change';
        await addVersion(store('versions'), { pack, path, text: stored.text, timeMs: nowMs, occasion });
      }
      if (text === undefined) await store('files').delete([pack, path]);
      else
        await store('files').put({
          pack,
          path,
          text,
          writer: WRITER,
          sinceMs: typedOn ? stored.sinceMs : nowMs,
        });
    }
    return clashes;
  });
}

/** Gives whether another tab had put a different pack there since `known`. */
export async function writePack(id: string, pack: KeptPack | undefined, known: Workspace): Promise<boolean> {
  const record = pack && (await recordOf(pack));
  return write(['packs'], async (store) => {
    const stored = await store('packs').get(id);
    await (record ? store('packs').put(record) : store('packs').delete(id));
    return stored !== undefined && stored.stamp !== known.packs.get(id)?.stamp;
  });
}

export async function writeDesk(desk: Desk): Promise<void> {
  await write(['desk'], (store) => store('desk').put(desk, 'desk'));
}
