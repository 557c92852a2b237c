// Changes to which packs and files there are. Each can be undone, and what it displaces can be found again: a text
// in the history, and a pack among the saved work.
import { type Identity, manifestOf } from '../worker/manifest';
import { LOOSE_PACK, type PackSource } from '../worker/protocol';
import type { AppState } from './index';
import { freeId } from './names';
import { packOfMission } from './packs';
import { OPENING_MISSION } from './settings';
import {
  amended,
  type Amendment,
  difference,
  EMPTY_WORKSPACE,
  fileOfKey,
  type FileText,
  keptPack,
  keyOf,
  type PackFile,
  sameFile,
} from './storage/workspace';
import { counted } from './wording';
import type { WorkerCall } from './worker-client';

export interface Changes {
  /** `deed` completes "Undo …". With `news`, a notice offers that. */
  apply(deed: string, amendment: Amendment, news?: string): Promise<void>;
  canUndo(): boolean;
  undo(): Promise<void>;
  /** Why a file cannot be renamed or deleted. Null if it can. */
  whyFixed(file: PackFile): string | null;
  /** Adds a file or replaces its text, and shows it. */
  putFile(file: PackFile, text: string, news?: string): Promise<void>;
  /** Whatever names a script follows it. */
  renameFile(file: PackFile, path: string): Promise<void>;
  deleteFile(file: PackFile): Promise<void>;
  freePackId(name: string): string;
  /** Makes a pack of the texts that `make` gives. Gives its id. */
  createPack(name: string, make: (identity: Identity) => Readonly<Record<string, string>>): Promise<string>;
  /** A copy of a pack as it stands, edits included. Gives its id. */
  forkPack(of: string, name: string): Promise<string>;
  deletePack(id: string): Promise<void>;
  /** Brings a deleted pack, by its id among the saved work, into the source. */
  restorePack(savedId: string): Promise<void>;
  /** Puts a new mission in the pack "mine", which is made if need be. Gives the name that flies it. */
  createMission(name: string, yaml: string): Promise<string>;
  /** Adds a pack, or hands it to the link that is waiting for it. */
  openPack(source: PackSource): Promise<void>;
  /** Scripts that are opened on their own gather in one pack, where they can require each other. */
  openScripts(scripts: readonly { readonly name: string; readonly text: string }[]): Promise<void>;
  /** Gives the source back as it was opened. */
  dropAll(): Promise<void>;
}

/** Where missions go that are made on the map. */
const OWN_PACK = 'mine';

type Parts = Pick<
  AppState,
  | 'worker'
  | 'notices'
  | 'layout'
  | 'saved'
  | 'packs'
  | 'files'
  | 'settings'
  | 'run'
  | 'packRequests'
  | 'source'
>;

export function createChanges({
  worker,
  notices,
  layout,
  saved,
  packs,
  files,
  settings,
  run,
  packRequests,
  source,
}: Parts): Changes {
  let undoable: { readonly deed: string; revert(): Promise<void> }[] = [];
  source.scope.onEnd(() => (undoable = []));

  const shown = () => files.get().workspace;
  const inPack = ({ pack, path }: PackFile) => packs.find(pack)?.texts[path] !== undefined;
  const newPack = (id: string, from: PackSource) => [id, keptPack(id, from, shown().packs.values())] as const;
  const entryFor = (file: PackFile, text: string) =>
    [
      keyOf(file),
      text === files.originalOf(file) && shown().files.get(keyOf(file)) !== null ? undefined : text,
    ] as const;
  const removal = (file: PackFile) =>
    [keyOf(file), files.originalOf(file) === undefined ? undefined : null] as const;

  /** Goes back to the opening mission if the chosen one is gone. */
  async function leaveLostMission(): Promise<void> {
    if (!settings.mission()) await source.flyMission(OPENING_MISSION);
  }

  function remember(deed: string, revert: () => Promise<void>, news?: string): void {
    undoable.push({ deed, revert });
    if (news)
      notices.notify({
        topic: 'change',
        tone: 'good',
        text: news,
        action: { name: 'Undo', run: () => void undo() },
      });
    else notices.dismiss('change');
  }

  /** Copies the packs that an amendment takes away, with their edits, into the saved work. Gives their ids there. */
  function setAside({ packs: changed = [] }: Amendment): string[] {
    return changed.flatMap(([id, next]) => {
      const pack = files.own().packs.get(id);
      if (!pack) return [];
      const texts = [...files.own().files].filter(([key]) => fileOfKey(key).pack === id);
      // A pack that is opened again and again with no edits leaves only its last copy.
      const savedId = `deleted ${next && texts.length === 0 ? id : pack.stamp}`;
      saved.describe({ id: savedId, name: packs.find(id)?.name ?? id, origin: { kind: 'deleted' } });
      saved.amend(
        savedId,
        difference(saved.workspaceOf(savedId), { packs: new Map([[id, pack]]), files: new Map(texts) }),
      );
      return [savedId];
    });
  }

  const forget = (savedId: string) =>
    saved.amend(savedId, difference(saved.workspaceOf(savedId), EMPTY_WORKSPACE));

  /** Waits for a change that has been begun, and then shows a file, unless the person has opened another meanwhile. */
  async function showAfter(change: Promise<void>, choose: () => PackFile | undefined): Promise<void> {
    const before = files.get().active;
    await change;
    const { active } = files.get();
    // The editor leaves a file that is gone by itself.
    const stayed = !active || (before && (sameFile(before, active) || files.textOf(before) === undefined));
    const file = stayed ? choose() : undefined;
    if (file) files.show(file);
  }

  async function apply(deed: string, amendment: Amendment, news?: string): Promise<void> {
    const inverse = difference(amended(files.own(), amendment), files.own());
    const aside = setAside(amendment);
    await files.amend(amendment);
    async function revert(): Promise<void> {
      // What has been typed since into a pack that goes is set aside with it.
      const going = inverse.packs.flatMap(([id]) => moveFiles(id));
      const undone = { packs: inverse.packs, files: [...new Map([...going, ...inverse.files])] };
      const kept = setAside(undone);
      const restored = inverse.packs.length === 0 ? inverse.files.map(([key]) => fileOfKey(key)) : [];
      const restoredFile = () => restored.find((file) => files.textOf(file) !== undefined);
      const undoing = files.amend(undone);
      // One that is back at once is shown at once, before anyone can choose another.
      const back = restoredFile();
      if (back) files.show(back);
      await (back ? undoing : showAfter(undoing, restoredFile));
      for (const savedId of aside) if (!kept.includes(savedId)) forget(savedId);
    }
    remember(deed, revert, news);
  }

  async function undo(): Promise<void> {
    const last = undoable.pop();
    if (!last) return;
    try {
      await last.revert();
      notices.notify({ topic: 'change', tone: 'good', text: `Undid ${last.deed}.` });
      await leaveLostMission();
    } catch (error) {
      notices.report('change', error);
    }
  }

  async function putFile(file: PackFile, text: string, news?: string): Promise<void> {
    const deed = `${files.textOf(file) === undefined ? 'adding' : 'the change to'} ${file.path}`;
    await showAfter(apply(deed, { files: [entryFor(file, text)] }, news), () => file);
  }

  /** The texts that name a script, as they would name it at `path`. It asks again if one is typed in meanwhile. */
  async function referencesTo(file: PackFile, path: string): Promise<FileText[]> {
    const { edits } = files.get();
    const rewritten = await forSource((api) => api.packs.renameReferences(file, path, edits));
    return files.get().edits === edits ? rewritten : referencesTo(file, path);
  }

  /** The controllers that were chosen in the inspector follow a renamed script too. */
  function renameControllers(file: PackFile, oldName: string | undefined): void {
    const name = packs.find(file.pack)?.scripts.find(({ path }) => path === file.path)?.name;
    if (!oldName || !name) return;
    const lines = Object.entries(settings.get().ai).map(([object, line]) => [
      object,
      line === `lua ${oldName}` ? `lua ${name}` : line,
    ]);
    settings.change({ ai: Object.fromEntries(lines) });
  }

  /** The file's text and its references are taken as they are now, so moving it back loses nothing that was typed between. */
  async function move(file: PackFile, to: PackFile): Promise<void> {
    const references = await referencesTo(file, to.path);
    const text = references.find((other) => sameFile(other, file))?.text ?? files.textOf(file);
    if (text === undefined) return;
    const wasOpen = files.get().open.some((tab) => sameFile(tab, file));
    const wasFlown =
      packOfMission(settings.get().mission) === file.pack && settings.mission()?.path === file.path;
    const scriptName = packs.find(file.pack)?.scripts.find(({ path }) => path === file.path)?.name;
    const others = references.filter((other) => !sameFile(other, file));
    const moving = files.amend({
      files: [removal(file), entryFor(to, text), ...others.map((other) => entryFor(other, other.text))],
    });
    await showAfter(moving, () => (wasOpen ? to : undefined));
    renameControllers(to, scriptName);
    const mission = packs.find(file.pack)?.missions.find(({ path }) => path === to.path);
    if (wasFlown) void (mission ? source.flyMission(mission.name) : leaveLostMission());
  }

  /** Moves the changed files of one pack to another or, with no `to`, drops them. */
  function moveFiles(from: string, to?: string): Required<Amendment>['files'] {
    return [...files.own().files].flatMap(([key, text]) => {
      const { pack, path } = fileOfKey(key);
      if (pack !== from) return [];
      return [[key, undefined] as const, ...(to ? [[keyOf({ pack: to, path }), text] as const] : [])];
    });
  }

  /** It replaces a pack of its id, changes and all. A copy of a bundled pack takes the id but not the edits. */
  function putPack(id: string, from: PackSource, edits: Amendment['files'] = []): Promise<void> {
    const replaces = shown().packs.has(id);
    const moved = moveFiles(id, !replaces && packs.bundledSource(id) ? `bundled/${id}` : undefined);
    const news = `The pack “${id}” has replaced the one that you had. That one is under Saved work, with your edits.`;
    return apply(
      `opening ${id}`,
      { packs: [newPack(id, from)], files: [...moved, ...edits] },
      replaces && moved.length ? news : undefined,
    );
  }

  function freePackId(name: string): string {
    const { packs: loaded, listed } = packs.get();
    return freeId(name, [
      ...[...loaded, ...listed].map(({ id }) => id),
      ...shown().packs.keys(),
      LOOSE_PACK,
      'builtin',
    ]);
  }

  /** Asks the worker for something that is to go into the source that is open now. */
  function forSource<Result>(call: WorkerCall<Result>): Promise<Result> {
    const { signal } = source.scope;
    return worker.call(call).finally(() => signal.throwIfAborted());
  }

  async function putTexts(id: string, texts: Readonly<Record<string, string>>): Promise<void> {
    await putPack(id, { kind: 'zip', file: await forSource((api) => api.packs.zip(id, texts)) });
  }

  /** Says what a pack holds, and flies its first mission or, if it is a newer copy, the present one. */
  async function introduce(id: string): Promise<void> {
    const pack = packs.find(id);
    if (!pack) return;
    const { name, missions, scripts, problems } = pack;
    const errors = problems.filter(({ severity }) => severity === 'error').length;
    const holdings = `${counted(missions.length, 'mission')} and ${counted(scripts.length, 'script')}`;
    notices.notify({
      topic: 'open',
      tone: errors ? 'warn' : 'good',
      text: `Opened ${name}: ${holdings}${errors ? `, with ${counted(errors, 'error')}` : ''}.`,
      action: problems.length ? { name: 'Problems', run: () => layout.showPanel('problems') } : undefined,
    });
    const first = missions.find(({ objects }) => objects.length > 0);
    const studying = files.get().active?.pack === id;
    if (first && !missions.some((mission) => mission === settings.mission()))
      settings.chooseMission(first.name);
    if (!first && !studying && scripts.length) files.show({ pack: id, path: scripts[0].path });
    // A run sees only the packs that it started with, so even one with no mission needs a new run.
    await run.fly({ keepTab: files.get().active?.pack === id });
  }

  return {
    apply,
    canUndo: () => undoable.length > 0,
    undo,
    putFile,
    freePackId,

    whyFixed(file) {
      if (source.get().current?.kind === 'replay') return 'A replay is open.';
      if (/^manifest\.toml$/i.test(file.path)) return 'A pack needs its manifest.';
      if (shown().packs.has(file.pack) || !inPack(file)) return null;
      return packs.find(file.pack)?.bundled
        ? 'It is bundled. Fork its pack first.'
        : 'It is a file on your disk.';
    },

    async renameFile(file, path) {
      const renamed = { pack: file.pack, path };
      await move(file, renamed);
      remember(`renaming ${file.path}`, () => move(renamed, file), `Renamed ${file.path} to ${path}.`);
    },

    async deleteFile(file) {
      await apply(`deleting ${file.path}`, { files: [removal(file)] }, `Deleted ${file.path}.`);
      await leaveLostMission();
    },

    async createPack(name, make) {
      await source.leaveReplay();
      const id = freePackId(name);
      await putTexts(id, make({ id, name }));
      return id;
    },

    async forkPack(of, name) {
      const id = freePackId(name);
      const file = await forSource((api) => api.packs.fork(of, files.get().edits, { id, name }));
      await source.leaveReplay();
      await putPack(id, { kind: 'zip', file });
      return id;
    },

    async deletePack(id) {
      const moved = [...moveFiles(id), ...moveFiles(`bundled/${id}`, id)];
      const lines = packs.find(id)?.scripts.map(({ name }) => `lua ${name}`) ?? [];
      await apply(
        `deleting ${id}`,
        { packs: [[id, undefined]], files: moved },
        `Deleted the pack “${id}”. It stays under Saved work.`,
      );
      const orphans = Object.entries(settings.get().ai).filter(([, line]) => lines.includes(line));
      for (const [object] of orphans) settings.forgetController(object);
      await (orphans.length > 0 && settings.mission() ? run.fly() : leaveLostMission());
    },

    async restorePack(savedId) {
      await source.leaveReplay();
      const deleted = saved.workspaceOf(savedId);
      for (const { id, source: from } of deleted.packs.values()) {
        await putPack(id, from, [...deleted.files]);
        // The pack that it has replaced may have taken its place there.
        if (saved.workspaceOf(savedId) === deleted) forget(savedId);
        await introduce(id);
      }
    },

    async createMission(name, yaml) {
      await source.leaveReplay();
      const pack = OWN_PACK;
      if (!packs.find(pack)) {
        const depends = packs
          .get()
          .packs.flatMap(({ id, bundled }) => (bundled ? id.split('/').slice(-1) : []));
        await putTexts(pack, { 'manifest.toml': manifestOf({ id: pack, name: 'My pack' }, depends) });
      }
      const taken = files.pathsIn(pack).map((path) => path.replace(/^missions\/(.*)\.yaml$/i, '$1'));
      const id = freeId(name, taken, 'mission');
      await putFile({ pack, path: `missions/${id}.yaml` }, yaml);
      return `${pack}:${id}`;
    },

    async openPack(from) {
      const { request } = packRequests.get();
      if (request) return request.supply(from);
      const { id } = await worker.call((api) => api.packs.identify(from));
      await source.leaveReplay();
      await putPack(id, from);
      await introduce(id);
    },

    async openScripts(scripts) {
      await source.leaveReplay();
      const pack = LOOSE_PACK;
      const opened = scripts.map(({ name, text }) => {
        const path = files.pathsIn(pack).find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
        return { pack, path, text };
      });
      const replaced = opened.filter((file) => (files.textOf(file) ?? file.text) !== file.text);
      const listed = (some: readonly PackFile[]) => some.map(({ path }) => path).join(', ');
      await apply(`opening ${listed(opened)}`, {
        packs: shown().packs.has(pack) ? [] : [newPack(pack, { kind: 'scripts', files: [] })],
        files: opened.map((file) => [keyOf(file), file.text]),
      });
      if (replaced.length > 0) {
        const text = `${listed(replaced)} replaced the text that you had here, which is in the history.`;
        notices.notify({
          topic: 'change',
          tone: 'warn',
          text,
          action: { name: 'Undo', run: () => void undo() },
        });
      }
      files.show(opened[0]);
      await introduce(pack);
    },

    async dropAll() {
      await apply(
        'dropping your changes',
        difference(files.own(), EMPTY_WORKSPACE),
        'Your changes are in the history.',
      );
      await (settings.mission() ? run.fly() : leaveLostMission());
    },
  };
}
