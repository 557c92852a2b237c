// Packs and their files: the tree, opening, making, renaming and deleting, the history and the saved work. The changes
// themselves are the app state's. Its commands act on the `target`.
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import { fileOfKey } from '../../state/storage/workspace';
import { lazily } from '../../ui/Guard';
import * as commands from './commands';
import { problems } from './problems';
import { treeFocus } from './target';

const FileName = lazily(() => import('./dialogs'), 'FileName');
const NewPack = lazily(() => import('./dialogs'), 'NewPack');

function tellOfOtherTab(keys: readonly string[], clash: boolean): void {
  const file = fileOfKey(keys[0]);
  const subject = keys.length > 1 ? `${file.path} and ${keys.length - 1} more were` : `${file.path} was`;
  const what = clash
    ? 'changed in two tabs at once. The later change stands, and the history has the other.'
    : 'changed in another tab.';
  const tone = clash ? 'warn' : 'good';
  function run(): void {
    treeFocus.pick(file);
    app.layout.showDialog('history');
  }
  app.notices.notify({
    topic: `tabs-${tone}`,
    tone,
    text: `${subject} ${what}`,
    action: { name: 'History', run },
  });
}

function watchStorage(): void {
  app.saved.subscribe(({ failure, fromOtherTab }, before) => {
    if (fromOtherTab && fromOtherTab !== before.fromOtherTab)
      tellOfOtherTab(fromOtherTab.keys, fromOtherTab.clash);
    // Each failure is told once, so that its notice can be dismissed. The file tree goes on showing it.
    if (failure === before.failure) return;
    const action = { name: 'Download', run: commands.downloadAll.run };
    if (failure) app.notices.notify({ topic: 'storage', tone: 'bad', text: failure, action, until: null });
    else app.notices.dismiss('storage');
  });
  // A tab that was frozen has missed its messages.
  addEventListener('pageshow', ({ persisted }) => persisted && app.saved.catchUp());
  addEventListener('beforeunload', (event) => app.saved.hasUnsaved() && event.preventDefault());
}

export const filesFeature: Feature = {
  commands: {
    'Files and scenes': [
      commands.openFiles,
      commands.openFolder,
      commands.newFile,
      commands.newPack,
      commands.forkPack,
      commands.rename,
      commands.remove,
      commands.revert,
      commands.undo,
      commands.showHistory,
      commands.showSavedWork,
    ],
    Sharing: [commands.exportPack, commands.downloadAll],
  },
  panels: [problems],
  dialogs: {
    'new-file': FileName,
    'rename-file': FileName,
    'new-pack': NewPack,
    'fork-pack': NewPack,
    history: lazily(() => import('./History'), 'History'),
    'saved-work': lazily(() => import('./SavedWorkList'), 'SavedWorkList'),
  },
  start: watchStorage,
};
