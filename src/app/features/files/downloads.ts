import { strToU8, zipSync } from 'fflate';
import { counted } from '../../state/wording';
import { fileOfKey } from '../../state/workspace';
import { useFiles } from '../../stores/files';
import { notify, report } from '../../stores/notices';
import { findPack } from '../../stores/packs';
import { download } from '../../ui/download';
import { callWorker } from '../../worker/client';
import { draft, useWorkspace } from '../../workspace/workspace';

const ZIP = 'application/zip';

export async function downloadPack(id: string): Promise<void> {
  notify({ topic: 'export', tone: 'busy', text: `Exporting ${id}…` });
  try {
    const { zip, copied, missing } = await callWorker((api) =>
      api.workspace.export(id, useFiles.getState().edits),
    );
    const name = `${id.split('/').at(-1)}.zip`;
    download(name, zip, ZIP);
    const depends = findPack(id)?.depends ?? [];
    const sentences = [
      `Exported ${name}${copied.length ? `, with ${counted(copied.length, 'module')} copied in` : ''}.`,
      depends.length > 0 &&
        `Aircraft, weapons and terrain are not copied from other packs, so export and install these too: ${depends.join(', ')}.`,
      missing.length > 0 && `No pack has these modules, which it requires: ${missing.join(', ')}.`,
    ];
    notify({
      topic: 'export',
      tone: missing.length ? 'warn' : 'good',
      text: sentences.filter(Boolean).join(' '),
    });
  } catch (error) {
    report('export', error, `${id} cannot be exported. `);
  }
}

/** Every text of the user's packs, and the edited ones of bundled packs. It needs neither storage nor the worker. */
export function downloadDraft(): void {
  const { packs, files } = draft();
  const texts = new Map<string, string | null>();
  for (const id of useWorkspace.getState().draftAside ? [] : packs.keys())
    for (const [path, text] of Object.entries(findPack(id)?.texts ?? {})) texts.set(`${id}/${path}`, text);
  for (const [key, text] of files) {
    const { pack, path } = fileOfKey(key);
    texts.set(`${pack}/${path}`, text);
  }
  const entries = [...texts].flatMap(([path, text]) => (text === null ? [] : [[path, strToU8(text)]]));
  download('sortie-draft.zip', zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>, ZIP);
}
