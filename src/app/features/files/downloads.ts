import { zipSync } from 'fflate';
import { app } from '../../common/app';
import type { AppState } from '../../state';
import { freeId } from '../../state/names';
import { DRAFT_ID, fileKey, fileOfKey } from '../../state/storage/workspace';
import { counted } from '../../state/wording';
import { download } from '../../ui/download';

const ZIP = 'application/zip';

export async function downloadPack(id: string): Promise<void> {
  app.notices.notify({ topic: 'export', tone: 'busy', text: `Exporting ${id}…` });
  try {
    const { zip, copied, missing } = await app.worker.call((api) =>
      api.packs.export(id, app.files.get().edits),
    );
    const name = `${id.split('/').at(-1)}.zip`;
    download(name, zip, ZIP);
    const depends = app.packs.find(id)?.depends ?? [];
    const sentences = [
      `Exported ${name}${copied.length ? `, with ${counted(copied.length, 'module')} copied in` : ''}.`,
      depends.length > 0 &&
        `Aircraft, weapons and terrain are not copied from other packs, so export and install these too: ${depends.join(', ')}.`,
      missing.length > 0 && `No pack has these modules, which it requires: ${missing.join(', ')}.`,
    ];
    app.notices.notify({
      topic: 'export',
      tone: missing.length ? 'warn' : 'good',
      text: sentences.filter(Boolean).join(' '),
    });
  } catch (error) {
    app.notices.report('export', error, `${id} cannot be exported. `);
  }
}

/** The texts of all the saved work, or of one source's. */
export async function downloadWork(id?: string): Promise<void> {
  try {
    const texts = await textsOfWork(app, id);
    const entries = Array.from(texts, ([path, text]) => [path, new TextEncoder().encode(text)]);
    download('sortie-draft.zip', zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>, ZIP);
  } catch (error) {
    app.notices.report('export', error, 'Your changes cannot be downloaded. ');
  }
}

/**
 * By path in the zip: every text of the person's packs, and the edited ones of other packs. It needs no storage. The
 * draft's are at the top, and each other source has a folder.
 */
export async function textsOfWork(
  { saved, worker, notices }: AppState,
  only?: string,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const folders: string[] = [];
  for (const [id, { packs, files }] of saved.get().workspaces) {
    if (id !== (only ?? id)) continue;
    const record = saved.get().origins.get(id);
    folders.push(freeId(`${record?.origin.kind} ${record?.name}`, folders));
    const top = id === DRAFT_ID || only ? '' : `saved work/${folders.at(-1)}/`;
    for (const { id: pack, source } of packs.values()) {
      // A pack that cannot be read must not keep the rest from the person.
      const held = await worker
        .call((api) => api.packs.texts(source))
        .catch(
          (error) => (notices.report('export', error, `Only your edits to “${pack}” are in the zip. `), {}),
        );
      for (const [path, text] of Object.entries<string>(held)) texts.set(`${top}${pack}/${path}`, text);
    }
    for (const [key, text] of files) {
      if (text === null) texts.delete(top + fileKey(fileOfKey(key)));
      else texts.set(top + fileKey(fileOfKey(key)), text);
    }
  }
  return texts;
}
