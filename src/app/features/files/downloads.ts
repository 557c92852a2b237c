import { zipSync } from 'fflate';
import { app } from '../../common/app';
import type { AppState } from '../../state';
import { freeId } from '../../state/names';
import { DRAFT_ID, fileKey, fileOfKey } from '../../state/storage/workspace';
import { counted } from '../../state/wording';
import { download } from '../../ui/download';

const ZIP = 'application/zip';

const MOST_PROBLEMS_TOLD = 3;

/** The zip is saved at once. Its proof follows, which flies the pack's tests as the game would. */
export async function downloadPack(id: string): Promise<void> {
  const { edits } = app.files.get();
  const name = `${id.split('/').at(-1)}.zip`;
  const proving = new AbortController();
  const signal = AbortSignal.any([proving.signal, app.source.scope.signal]);
  const topic = 'export';
  app.notices.notify({ topic, tone: 'busy', text: `Exporting ${id}…` });
  try {
    const { zip, changes } = await app.worker.call((api) => api.packs.export(id, edits));
    download(name, zip, ZIP);
    const done = `Exported ${name}${changes.length ? `, with ${counted(changes.length, 'change')} for the game` : ''}.`;
    const action = { name: 'Stop', run: () => proving.abort() };
    const tell = (fraction: number) =>
      app.notices.notify({
        topic,
        tone: 'busy',
        text: `${done} Checking it… ${Math.floor(100 * fraction)}%`,
        action,
      });
    tell(0);
    const problems = await app.worker.job(
      (api, port) => api.packs.proveExport(id, edits, port),
      signal,
      tell,
    );
    if (problems.length === 0)
      return app.notices.notify({ topic, tone: 'good', text: `${done} The check found no problem.` });
    const lines = problems
      .slice(0, MOST_PROBLEMS_TOLD)
      .map(({ file, line, message }) => `${file}:${line}: ${message}`);
    const more = problems.length > lines.length ? ['sortie export lists the rest.'] : [];
    const text = [
      `${done} It has ${counted(problems.length, 'problem')} in the game:`,
      ...lines,
      ...more,
    ].join('\n');
    app.notices.notify({ topic, tone: 'warn', text });
  } catch (error) {
    app.notices.report(topic, error, `${id} cannot be exported. `);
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
