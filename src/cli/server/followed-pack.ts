import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import Watchpack from 'watchpack';
import { isStray, normalisePath, PACK_LIMITS, PackError, type PackFiles } from '../../pack';
import { packFolder, readPackFiles } from '../io/disk';

/** An editor's save is several steps on the disk. This much quiet ends it. */
const SETTLE_MS = 60;

/** What the page reads of every pack at once, and so is sent in one piece. */
const TEXT = /\.(lua|toml|ya?ml|md|csv)$/i;

/** While its version is the same, so are a file's bytes. */
type Listed = readonly [path: string, size: number, version: string];

function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A pack's folder or zip, as it is now. Only what it lists can be read. */
export class FollowedPack {
  /** JSON: `{ files }`, or `{ problem }` while the pack cannot be listed. */
  listing = '';
  /** The first changes whenever the listing does. The second ignores scripts and missions. */
  stamps = { files: '', scenery: '' };
  private readonly root: string;
  private readonly zipped: boolean;
  private readonly watcher: InstanceType<typeof Watchpack>;
  private files: PackFiles | null = null;
  private sizes = new Map<string, number>();

  constructor(path: string, onChange: () => void) {
    this.zipped = !statSync(path).isDirectory() && !/manifest\.toml$/i.test(path);
    this.root = realpathSync(
      this.zipped ? path : packFolder(statSync(path).isFile() ? join(path, '..') : path),
    );
    // It watches folders rather than files, so thousands of terrain tiles cost few of the system's watches.
    this.watcher = new Watchpack({
      aggregateTimeout: SETTLE_MS,
      ignored: (changed) => relative(this.root, changed).split(sep).some(isStray),
    });
    this.watcher.on('aggregated', () => this.scan() && onChange());
    this.watcher.watch({ [this.zipped ? 'files' : 'directories']: [this.root], startTime: Date.now() });
    this.scan();
  }

  /** Lists the files again, and says whether any has changed. */
  scan(): boolean {
    const earlier = this.stamps.files;
    let listed: Listed[] = [];
    try {
      const files = readPackFiles(this.root);
      listed = files.paths.flatMap((path): Listed[] => {
        const stats = statSync(this.zipped ? this.root : join(this.root, path), { throwIfNoEntry: false });
        return stats ? [[path, files.size!(path), `${stats.mtimeMs}/${stats.ctimeMs}`]] : [];
      });
      this.files = files;
      this.listing = JSON.stringify({ files: listed });
    } catch (error) {
      this.listing = JSON.stringify({ problem: (error as Error).message });
    }
    this.sizes = new Map(listed.map(([path, size]) => [path, size]));
    const scenery = listed.filter(([path]) => !/\.(lua|ya?ml|md)$/i.test(path));
    this.stamps = { files: digest(this.listing), scenery: digest(scenery.join()) };
    return this.stamps.files !== earlier;
  }

  /** Null for what is not listed, has gone, or is a link to outside the pack or to a hidden file. */
  read(path: string): Uint8Array | null {
    if (!this.sizes.has(path)) return null;
    try {
      return this.zipped || this.holds(realpathSync(join(this.root, path))) ? this.files!.read(path) : null;
    } catch (error) {
      if (error instanceof PackError || (error instanceof Error && 'syscall' in error)) return null;
      throw error;
    }
  }

  /** A zip of the text files. */
  texts(): Uint8Array {
    const entries = [...this.sizes].flatMap(([path, size]) => {
      const bytes = TEXT.test(path) && size <= PACK_LIMITS.textBytes && this.read(path);
      return bytes ? [[path, bytes]] : [];
    });
    return zipSync(Object.fromEntries(entries), { level: 0 });
  }

  close(): void {
    this.watcher.close();
  }

  private holds(realPath: string): boolean {
    const inside = normalisePath(relative(this.root, realPath));
    return inside !== null && !inside.split('/').some(isStray);
  }
}
