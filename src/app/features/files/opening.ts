// Lists the files of a folder that was dropped or picked. None is read here.
import { isStray } from '../../../pack/files/paths';
import { PACK_LIMITS } from '../../../pack/files/problem';
import { app } from '../../common/app';

export interface Folder {
  readonly name: string;
  readonly files: ReadonlyMap<string, File>;
}

/** Stray entries are never walked into: `.git` alone can outnumber a pack's own files. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry[]> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield batch.filter(({ name }) => !isStray(name));
  }
}

async function droppedFolder(root: FileSystemDirectoryEntry): Promise<Folder> {
  const files = new Map<string, File>();

  async function visit(entry: FileSystemEntry): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      files.set(entry.fullPath.slice(root.fullPath.length + 1), file);
      return;
    }
    for await (const batch of entriesOf(entry as FileSystemDirectoryEntry)) {
      // The loader refuses a folder this large, and names the limit.
      if (files.size > PACK_LIMITS.files) return;
      await Promise.all(batch.map(visit));
    }
  }

  await visit(root);
  return { name: root.name, files };
}

/** From an input with `webkitdirectory`, whose paths begin with the folder's own name. */
function pickedFolder(picked: readonly File[]): Folder {
  const files = new Map<string, File>();
  for (const file of picked) {
    const parts = file.webkitRelativePath.split('/').slice(1);
    if (!parts.some(isStray)) files.set(parts.join('/'), file);
  }
  return { name: picked[0].webkitRelativePath.split('/')[0], files };
}

// The one door for files that are dropped on the page or picked in a dialog.

/** Opens all the files of one kind that arrived together. */
interface Opener {
  readonly extension: string;
  open(files: readonly File[]): Promise<void>;
}

function openRecording(file: File): Promise<void> {
  return app.source.open({ kind: 'recording', file, name: file.name });
}

async function openScripts(scripts: readonly File[]): Promise<void> {
  if (scripts.some(({ size }) => size > PACK_LIMITS.textBytes))
    throw new Error('A script is larger than the limit of 2 MB.');
  await app.changes.openScripts(
    await Promise.all(scripts.map(async (file) => ({ name: file.name, text: await file.text() }))),
  );
}

/** The link is opened on this page, whatever site it was made on. */
async function openLinkFile(file: File): Promise<void> {
  const { decodeLink, encodeLink, MAX_LINK_CHARACTERS } = await import('../../../run/link/codec');
  // More than any link can be is enough for it to be refused.
  const link = decodeLink(await file.slice(0, 2 * MAX_LINK_CHARACTERS + 1).text());
  await app.source.open({ kind: 'link', fragment: `#${encodeLink(link)}` });
}

/** A zip that is no pack may be a Tacview recording. */
async function openZip(file: File): Promise<void> {
  try {
    await app.changes.openPack({ kind: 'zip', file });
  } catch (error) {
    if (!(await app.worker.call((api) => api.recordings.holdsRecording(file)).catch(() => false)))
      throw error;
    await openRecording(file);
  }
}

/** Packs come first, since a replay that arrives with them may need their terrain. Only one recording can show. */
const OPENERS: readonly Opener[] = [
  {
    extension: '.zip',
    async open(files) {
      for (const file of files) await openZip(file);
    },
  },
  { extension: '.lua', open: openScripts },
  { extension: '.sortie', open: ([file]) => openRecording(file) },
  {
    extension: '.sortielink',
    open: async ([file]) => openLinkFile(file),
  },
  { extension: '.acmi', open: ([file]) => openRecording(file) },
];

const EXTENSIONS = OPENERS.map(({ extension }) => extension);

async function announced(name: string, open: () => Promise<void>): Promise<void> {
  const busy = { topic: 'open', tone: 'busy', text: `Opening ${name}…` } as const;
  app.notices.notify(busy);
  try {
    await open();
    if (app.notices.get().notices.includes(busy)) app.notices.dismiss('open');
  } catch (error) {
    app.notices.report('open', error, `${name} cannot be opened. `);
  }
}

async function openFiles(files: readonly File[]): Promise<void> {
  const openerOf = (file: File) =>
    OPENERS.find(({ extension }) => file.name.toLowerCase().endsWith(extension));
  for (const opener of OPENERS) {
    const own = files.filter((file) => openerOf(file) === opener);
    if (own.length) await announced(own.map(({ name }) => name).join(', '), () => opener.open(own));
  }
  const stranger = files.find((file) => !openerOf(file));
  if (stranger) {
    const kinds = EXTENSIONS.join(', ');
    app.notices.report(
      'open',
      `${stranger.name} cannot be opened. Sortie opens a pack’s folder, and these files: ${kinds}.`,
    );
  }
}

function openFolder({ files }: Folder): Promise<void> {
  return app.changes.openPack({ kind: 'folder', files });
}

export async function openDropped({ items }: DataTransfer): Promise<void> {
  // The items are void once the event has been handled, so they are taken before any waiting.
  const dropped = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  await openFiles(dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])));
  for (const { entry } of dropped) {
    if (!entry?.isDirectory) continue;
    await announced(entry.name, async () =>
      openFolder(await droppedFolder(entry as FileSystemDirectoryEntry)),
    );
  }
}

function pick(
  options: { multiple?: true; accept?: string; webkitdirectory?: true },
  open: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  input.onchange = () => input.files?.length && open([...input.files]);
  input.click();
}

export function pickFiles(): void {
  pick({ multiple: true, accept: EXTENSIONS.join(',') }, openFiles);
}

export function pickFolder(): void {
  pick({ webkitdirectory: true }, (files) => {
    const folder = pickedFolder(files);
    void announced(folder.name, () => openFolder(folder));
  });
}
