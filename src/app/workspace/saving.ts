// Keeps the draft and the browser's storage in step, as the user types here or in another tab.
import { create } from 'zustand';
import { surveyPacks } from '../flight/library';
import type { Desk } from '../state/storage/format';
import {
  amended,
  difference,
  EMPTY_WORKSPACE,
  fileOfKey,
  incoming,
  isEmpty,
  UnreadableWorkspace,
  type Workspace,
} from '../state/workspace';
import { type PackFile, useFiles } from '../stores/files';
import { dismiss, notify, report } from '../stores/notices';
import { showHistoryOf } from './target';
import { draft, setDraft, useWorkspace } from './workspace';

/** Null until the draft has been read, and in an embedded view, which has none. */
export const useSaving = create<{ readonly state: 'saved' | 'saving' | 'failed' | null }>(() => ({
  state: null,
}));

/** It brings the validator with it, which the first paint does not wait for. */
const storage = () => import('../state/storage/database');

/** What this tab last saw in storage. */
let known: Workspace = EMPTY_WORKSPACE;
/** Why packs could not be stored, by stamp. They are not tried again at every keystroke. */
const refused = new Map<string, unknown>();
let otherTabs: BroadcastChannel | undefined;

let queue: Promise<unknown> = Promise.resolve();
let waiting: Promise<boolean> | null = null;

function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

let lastFailure = '';

/** Each failure is told once, so that its notice can be dismissed. The file tree goes on showing it. */
function reportFailure(error: unknown): void {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  const reason = full ? 'The browser’s storage is full.' : error instanceof Error ? error.message : '';
  const { files, packs } = difference(known, draft());
  const loss = files.length
    ? 'Your work is not being saved, and lasts only as long as this tab.'
    : `These packs could not be stored, and last only as long as this tab: ${packs.map(([id]) => id).join(', ')}.`;
  const text = `${loss} ${reason}`;
  const download = () =>
    void import('../features/files/downloads').then(({ downloadDraft }) => downloadDraft());
  useSaving.setState({ state: 'failed' });
  if (text !== lastFailure)
    notify({ topic: 'storage', tone: 'bad', text, action: { name: 'Download', run: download } });
  lastFailure = text;
}

function tellOfFiles(keys: readonly string[], tone: 'good' | 'warn', what: string): void {
  const file = fileOfKey(keys[0]);
  const subject = keys.length > 1 ? `${file.path} and ${keys.length - 1} more were` : `${file.path} was`;
  const action = { name: 'History', run: () => showHistoryOf(file) };
  notify({ topic: `tabs-${tone}`, tone, text: `${subject} ${what}`, action });
}

function tellOfClash(keys: readonly string[]): void {
  if (keys.length)
    tellOfFiles(
      keys,
      'warn',
      'changed in two tabs at once. The later change stands, and the history has the other.',
    );
}

/** Files go first and alone, so that a pack too large for the storage does not take them with it. */
async function push(): Promise<void> {
  const { files, packs } = difference(known, draft());
  if (isEmpty({ files, packs })) return;
  const { writeFiles, writePack } = await storage();
  if (files.length) {
    const clashes = await writeFiles(files, known);
    known = amended(known, { files });
    tellOfClash(clashes);
    otherTabs?.postMessage(clashes);
  }
  for (const [id, pack] of packs) {
    if (pack && refused.has(pack.stamp)) continue;
    try {
      if (await writePack(id, pack, known))
        notify({
          topic: 'tabs-warn',
          tone: 'warn',
          text: `Another tab had a pack “${id}” too. This tab’s change stands.`,
        });
      known = amended(known, { packs: [[id, pack]] });
      otherTabs?.postMessage([]);
    } catch (error) {
      if (!pack) throw error;
      refused.set(pack.stamp, error);
    }
  }
  // Deleting a pack makes room.
  if (packs.some(([, pack]) => !pack) && refused.size) return (refused.clear(), push());
  for (const [, pack] of packs) if (pack && refused.has(pack.stamp)) throw refused.get(pack.stamp);
}

/** Stores whatever of the draft is not stored yet. False if that could not be done. */
export function saveNow(): Promise<boolean> {
  if (useSaving.getState().state === null) return Promise.resolve(true);
  if (useSaving.getState().state === 'saved') useSaving.setState({ state: 'saving' });
  return (waiting ??= inTurn(async () => {
    waiting = null;
    try {
      await push();
      if (!waiting) useSaving.setState({ state: 'saved' });
      lastFailure = '';
      dismiss('storage');
      return true;
    } catch (error) {
      reportFailure(error);
      return false;
    }
  }));
}

async function pull({ quietly = false } = {}): Promise<Desk | null> {
  const { workspace, desk } = await (await storage()).readStored();
  const news = incoming(known, draft(), workspace);
  if (isEmpty(news)) return desk;
  known = amended(known, news);
  await setDraft(amended(draft(), news));
  if (quietly) return desk;
  if (news.packs.length) {
    const text = `Another tab has changed your packs: ${news.packs.map(([id]) => id).join(', ')}.`;
    notify({ topic: 'tabs-good', tone: 'good', text });
    void surveyPacks();
  } else {
    const keys = news.files.map(([key]) => key);
    tellOfFiles(keys, 'good', 'changed in another tab.');
  }
  return desk;
}

/** Adds to the history. It is a safety net, so a failure is left for the saving of the draft to report. */
export function keepVersions(
  texts: readonly (PackFile & { readonly text: string })[],
  occasion: string,
): void {
  if (texts.length === 0 || useSaving.getState().state === null) return;
  const versions = texts.map(({ pack, path, text }) => ({ pack, path, text, occasion, timeMs: Date.now() }));
  inTurn(async () => (await storage()).writeVersions(versions)).catch(() => {});
}

export function keepDesk(desk: Desk): void {
  storage()
    .then(({ writeDesk }) => writeDesk(desk))
    .catch(() => {});
}

/** Reads the draft, and gives where the user left off. With no storage, the first change is what reports it. */
export async function startSaving(): Promise<Desk | null> {
  const desk = await inTurn(() => pull({ quietly: true })).catch((error) => {
    if (error instanceof UnreadableWorkspace) report('stored', error);
    return null;
  });
  useSaving.setState({ state: 'saved' });

  const catchUp = () => inTurn(pull).catch(() => {});
  otherTabs = new BroadcastChannel('sortie.workspace');
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => catchUp().then(() => tellOfClash(data));
  // A tab that was frozen has missed its messages.
  addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
  useFiles.subscribe(({ edits }, earlier) => edits !== earlier.edits && saveNow());
  useWorkspace.subscribe(() => saveNow());
  addEventListener('beforeunload', (event) => isEmpty(difference(known, draft())) || event.preventDefault());
  void saveNow();
  return desk;
}
