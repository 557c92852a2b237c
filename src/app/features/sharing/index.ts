// Sending a run to others, as a link or a recording, and the bar that says when what is open came from someone else.
import { Film, Radar, Share2, Undo2 } from 'lucide-react';
import type { RecordingFormat } from '../../../run';
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import type { SourceSpec } from '../../state/source';
import { lazily } from '../../ui/Guard';
import type { Command } from '../../ui/command';
import { download } from '../../ui/download';

/** Flies the run on show into a file, with its inputs. A run that is being flown by hand is saved as far as it has got. */
async function saveRun(format: RecordingFormat): Promise<void> {
  const { flown } = app.run.get();
  if (!flown) return;
  const name = `${flown.spec.mission.split(':').at(-1)}.${format}`;
  const mostTicks = app.run.get().manual === null ? Infinity : app.playback.recording!.status.ticks;
  const saving = new AbortController();
  const tell = (fraction: number) =>
    app.notices.notify({
      topic: 'save',
      tone: 'busy',
      text: `Recording ${name}… ${Math.floor(100 * fraction)}%`,
      action: { name: 'Cancel', run: () => saving.abort() },
    });
  tell(0);
  try {
    const bytes = await app.worker.job(
      (api, port) => api.run.save(format, mostTicks, port),
      saving.signal,
      tell,
    );
    download(name, bytes as Uint8Array<ArrayBuffer>, 'application/octet-stream');
    app.notices.dismiss('save');
  } catch (error) {
    app.notices.report('save', error, `${name} cannot be saved. `);
  }
}

export const saveReplay: Command = {
  name: 'Save a replay (.sortie)',
  icon: Film,
  obstacle: app.run.whyNoSimulation,
  run: () => saveRun('sortie'),
};

export const saveTacview: Command = {
  name: 'Save for Tacview (.acmi)',
  icon: Radar,
  obstacle: app.run.whyNoSimulation,
  run: () => saveRun('acmi'),
};

export const share: Command = {
  name: 'Share a link…',
  icon: Share2,
  run: () => app.layout.showDialog('share'),
};

function open(spec: SourceSpec): Promise<void> {
  return app.source.open(spec).catch((error) => app.notices.report('link', error));
}

export const backToDraft: Command = {
  name: 'Back to my draft',
  icon: Undo2,
  obstacle: () => (app.source.get().current?.kind === 'draft' ? 'It is open.' : null),
  run: () => open({ kind: 'draft' }),
};

export const backToFolder: Command = {
  name: 'Back to the folder',
  icon: Undo2,
  obstacle() {
    if (app.source.home().kind !== 'served') return 'This page is not that of sortie open.';
    return app.source.get().current?.kind === 'served' ? 'It is open.' : null;
  },
  run: () => open({ kind: 'served' }),
};

export const sharingFeature: Feature = {
  commands: { Sharing: [share, backToDraft, backToFolder, saveReplay, saveTacview] },
  dialogs: {
    share: lazily(() => import('./Share'), 'Share'),
    'wanted-pack': lazily(() => import('./WantedPack'), 'WantedPack'),
  },
};
