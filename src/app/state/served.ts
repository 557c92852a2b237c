// The packs that `sortie open` serves from disk: flies again when they change, and writes edits back.
import type { PackEntry, PackSource } from '../worker/protocol';
import type { AppState } from './index';
import { packOfMission } from './packs';
import { EMPTY_WORKSPACE, fileKey, filesIn, keyOf, type PackFile } from './storage/workspace';
import { createQueue, type Scope } from './store';
import { counted } from './wording';

export const SERVED_ID = 'served';

export interface Served {
  /** Null unless the page is that of `sortie open`. */
  entries(): readonly PackEntry[] | null;
  /** Takes the packs as they now are on disk. */
  update(entries: readonly PackEntry[]): Promise<void>;
  /** To be called when they have become the source, and are loaded. Chooses the mission. */
  arrive(): Promise<void>;
  /** Whether the file's pack is on disk, and is the source. */
  holds(file: PackFile): boolean;
  /** Writes the editor's text of a file to the disk, unless the file there has changed since the edit began. */
  write(file: PackFile): Promise<void>;
}

type Parts = Pick<
  AppState,
  'preferences' | 'notices' | 'layout' | 'packs' | 'files' | 'settings' | 'playback' | 'run'
>;

export function createServed(
  { preferences, notices, layout, packs, files, settings, playback, run }: Parts,
  sourceScope: Scope,
): Served {
  const inTurn = createQueue();
  let entries: readonly PackEntry[] | null = null;
  /** That of the source, from when these packs have become it. */
  let source = AbortSignal.abort();

  const entryOf = (pack: string) => entries?.find(({ key }) => packs.get().ids[key] === pack);
  const loadedPacks = () => (entries ?? []).flatMap(({ key }) => packs.find(packs.get().ids[key]) ?? []);
  const holds = (file: PackFile) => !source.aborted && entryOf(file.pack) !== undefined;
  const editedFiles = () => filesIn(files.get().edits).filter(({ pack }) => entryOf(pack));
  const diskText = ({ pack, path }: PackFile) => packs.find(pack)?.texts[path] ?? null;

  // Each edit is remembered with the text on disk that it began from, as JSON. Null is for a new file.
  const baseKey = (file: PackFile) => `sortie.base ${fileKey(file)}`;
  const setBase = (file: PackFile, text: string | null) =>
    preferences.setItem(baseKey(file), JSON.stringify(text));
  const isOutdated = (file: PackFile) =>
    preferences.getItem(baseKey(file)) !== JSON.stringify(diskText(file));
  const dropEdits = (dropped: readonly PackFile[]) =>
    files.amend({ files: dropped.map((file) => [keyOf(file), undefined]) });
  const listed = (some: readonly PackFile[]) => some.map(({ path }) => path).join(', ');

  files.subscribe(({ edits }, before) => {
    if (source.aborted || edits === before.edits) return;
    for (const file of filesIn(before.edits))
      if (edits[file.pack]?.[file.path] === undefined) preferences.removeItem(baseKey(file));
    for (const file of editedFiles())
      if (before.edits[file.pack]?.[file.path] === undefined) setBase(file, diskText(file));
  });

  /** Drops the edits that the disk now has too, and gives those that hide a newer file. */
  async function reconcile(): Promise<PackFile[]> {
    await dropEdits(editedFiles().filter((file) => file.text === diskText(file)));
    const errors = loadedPacks()
      .flatMap(({ problems }) => problems)
      .filter(({ severity }) => severity === 'error');
    if (errors.length === 0) notices.dismiss('served');
    else {
      const [{ file, line, message }] = errors;
      const text = `${counted(errors.length, 'error')} on disk. ${file}:${line}: ${message}`;
      notices.notify({
        topic: 'served',
        tone: 'warn',
        text,
        action: { name: 'Problems', run: () => layout.showPanel('problems') },
      });
    }
    return editedFiles().filter(isOutdated);
  }

  function chooseFirstMission(): void {
    const first = loadedPacks()
      .toReversed()
      .flatMap(({ missions }) => missions)
      .find(({ objects }) => objects.length > 0);
    if (first) settings.chooseMission(first.name);
  }

  async function catchUp(): Promise<void> {
    const signal = source;
    if (signal.aborted) return;
    const before = packs.entries();
    await files.enter({ id: SERVED_ID, base: EMPTY_WORKSPACE, served: entries! });
    if (signal.aborted || packs.entries() === before) return;
    const hiding = await reconcile();
    if (hiding.length === 0) notices.dismiss('hidden');
    else {
      const takeDisk = () => {
        notices.dismiss('hidden');
        dropEdits(hiding).then(
          () => run.fly(),
          () => {},
        );
      };
      const text = `Your edits in this page are flown in place of what is on disk: ${listed(hiding)}.`;
      notices.notify({
        topic: 'hidden',
        tone: 'warn',
        text,
        action: { name: 'Use the disk’s', run: takeDisk },
      });
    }
    if (!settings.mission()) {
      chooseFirstMission();
      return run.fly();
    }
    // A paused playhead stays where it is, so that one moment can be watched as the script changes.
    const { playing, recording } = playback.transport.get();
    await run.fly(!playing && recording && playback.tick < recording.lastTick ? run.inPlace() : {});
  }

  return {
    entries: () => entries,
    holds,
    update(latest) {
      entries = latest;
      // Saves that arrive during a reload are all served by the next one.
      return inTurn(catchUp).catch((error) => notices.report('served', error));
    },
    async arrive() {
      source = sourceScope.signal;
      await files.enter({ id: SERVED_ID, base: EMPTY_WORKSPACE, served: entries! });
      const outdated = await reconcile();
      if (outdated.length > 0) {
        await dropEdits(outdated);
        const text = `These have changed on disk since you edited them here, so your edits are now in the history: ${listed(outdated)}.`;
        notices.notify({
          topic: 'hidden',
          tone: 'warn',
          text,
          action: { name: 'History', run: () => layout.showDialog('history') },
        });
      }
      if (!settings.mission() || !entryOf(packOfMission(settings.get().mission))) chooseFirstMission();
    },
    async write(file) {
      const text = files.get().edits[file.pack]?.[file.path];
      if (text === undefined)
        return notices.notify({ topic: 'write', tone: 'good', text: `${file.path} is as it is on disk.` });
      try {
        const { url } = entryOf(file.pack)!.source as Extract<PackSource, { kind: 'served' }>;
        const base: unknown = JSON.parse(preferences.getItem(baseKey(file)) ?? 'null');
        const response = await fetch(`${url}file?path=${encodeURIComponent(file.path)}`, {
          method: 'PUT',
          body: JSON.stringify({ text, base }),
        });
        if (!response.ok) throw new Error(await response.text());
        if (files.get().edits[file.pack]?.[file.path] !== undefined) setBase(file, text);
        notices.notify({ topic: 'write', tone: 'good', text: `Wrote ${file.path} to the disk.` });
      } catch (error) {
        notices.report('write', error, `${file.path} was not written, and your edit is kept here. `);
      }
    },
  };
}
