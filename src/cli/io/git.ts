// A script's folder, or a pack, as it was at some revision of its git repository.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import {
  filesFromEntries,
  filesFromZip,
  type LazyFile,
  PACK_LIMITS,
  PackError,
  type PackFiles,
} from '../../pack';
import { packFolder } from './disk';

function git(folder: string, ...words: string[]): Buffer {
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', folder, ...words], {
    maxBuffer: PACK_LIMITS.bytes,
  });
  if (error) throw new PackError(`git cannot be run: ${error.message}.`, { cause: error });
  if (status !== 0)
    throw new PackError(
      `git cannot read ${folder}: ${stderr
        .toString()
        .trim()
        .replace(/^fatal: /, '')}`,
    );
  return stdout;
}

/** The plain files of a folder, without links and submodules. Each is read when it is needed. */
function filesAt(revision: string, folder: string, depth: 'top' | 'all'): LazyFile[] {
  const flags = ['-l', '-z', ...(depth === 'all' ? ['-r'] : [])];
  const listing = git(folder, 'ls-tree', ...flags, '--end-of-options', revision).toString();
  return listing.split('\0').flatMap((line) => {
    const [, id, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
    return id ? { path, size: Number(size), read: () => git(folder, 'cat-file', 'blob', id) } : [];
  });
}

function fileAt(revision: string, path: string, files: readonly LazyFile[]): LazyFile {
  const file = files.find((each) => each.path === basename(path));
  if (!file) throw new PackError(`${path} is not in git at ${revision}.`);
  return file;
}

/** A `.lua` file and the scripts beside it. */
export function scriptFolderAt(revision: string, path: string): PackFiles {
  const scripts = filesAt(revision, dirname(path), 'top').filter((file) => /\.lua$/i.test(file.path));
  fileAt(revision, path, scripts);
  return filesFromEntries(scripts);
}

/** A pack's folder or zip. */
export function packFilesAt(revision: string, path: string): PackFiles {
  if (/\.zip$/i.test(path))
    return filesFromZip(fileAt(revision, path, filesAt(revision, dirname(path), 'top')).read());
  const files = filesAt(revision, statSync(path).isDirectory() ? packFolder(path) : dirname(path), 'all');
  if (files.length === 0) throw new PackError(`${path} is not in git at ${revision}.`);
  return filesFromEntries(files);
}
