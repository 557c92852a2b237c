import { createHash } from 'node:crypto';
import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import Watchpack from 'watchpack';
import { isStray, normalisePath, PACK_LIMITS, PackError, type PackFiles } from '../../pack';
import { packFolder, readPackFiles } from '../io/disk';
import { prepareOutput, readTextFile, writeFile } from '../io/file';

/** An editor's save is several steps on the disk. This much quiet ends it. */
const SETTLE_MS = 60;

const REPLACEMENT_CHECK_MS = 250;

/** What the page reads of every pack at once, and so is sent in one piece. */
const TEXT = /\.(lua|toml|ya?ml|md|csv)$/i;

/** While its version is the same, so are a file's bytes. */
type Listed = readonly [path: string, size: number, version: string];

function isDiskFault(error: unknown): boolean {
  return error instanceof PackError || (error instanceof Error && 'syscall' in error);
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A pack's folder or zip, as it is now. Only what it lists can be read. */
export class FollowedPack {
  /** JSON: `{ files }`, or `{ problem }` while the pack cannot be listed. */
  listing = '';
  /** The first changes whenever the listing does. The second ignores scripts and missions. */
  stamps = { files: '', scenery: '' };
  private root = '';
  private readonly zipped: boolean;
  private watcher: InstanceType<typeof Watchpack> | undefined;
  /** Which folders the watcher holds, as `identity` gives them. */
  private watched = '';
  private readonly timer: NodeJS.Timeout;
  private files: PackFiles | null = null;
  private sizes = new Map<string, number>();

  constructor(
    private readonly path: string,
    private readonly onChange: () => void,
  ) {
    this.zipped = !statSync(path).isDirectory() && !/manifest\.toml$/i.test(path);
    this.root = this.findRoot();
    this.watch();
    this.timer = setInterval(() => this.followReplacement(), REPLACEMENT_CHECK_MS).unref();
  }

  private findRoot(): string {
    const { path, zipped } = this;
    return realpathSync(zipped ? path : packFolder(statSync(path).isFile() ? join(path, '..') : path));
  }

  /** It changes when the pack, or a folder of its texts, is put in the place of another. */
  private identity(): string {
    const folders = [...this.sizes.keys()].filter((path) => TEXT.test(path) && !this.zipped).map(dirname);
    return Array.from(new Set([this.path, ...folders.map((folder) => join(this.root, folder))]), (path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return `${stats?.ino}/${stats?.birthtimeMs}`;
    }).join();
  }

  /** Lists the files, watches them from then on, and says whether any has changed. */
  private watch(): boolean {
    const startTime = Date.now();
    const changed = this.scan();
    this.watcher?.close();
    this.watched = this.identity();
    // It watches folders rather than files, so thousands of terrain tiles cost few of the system's watches.
    this.watcher = new Watchpack({
      aggregateTimeout: SETTLE_MS,
      ignored: (changed) => relative(this.root, changed).split(sep).some(isStray),
    });
    this.watcher.on('aggregated', () => this.scan() && this.onChange());
    this.watcher.watch({ [this.zipped ? 'files' : 'directories']: [this.root], startTime });
    return changed;
  }

  /** The system's watches stay with a folder that is moved away, and know nothing of the one that takes its name. */
  private followReplacement(): void {
    try {
      if (this.identity() === this.watched) return;
      this.root = this.findRoot();
    } catch (error) {
      if (!isDiskFault(error)) throw error;
      // The listing says what is wrong, and the next check tries again.
      if (this.scan()) this.onChange();
      return;
    }
    if (this.watch()) this.onChange();
  }

  /** Lists the files again, and says whether any has changed. */
  scan(): boolean {
    const earlier = this.stamps.files;
    let listed: Listed[] = [];
    try {
      const files = readPackFiles(this.root);
      listed = files.paths.flatMap((path): Listed[] => {
        const stats = statSync(this.zipped ? this.root : join(this.root, path), { throwIfNoEntry: false });
        return stats ? [[path, files.size!(path), `${stats.ino}/${stats.mtimeMs}/${stats.ctimeMs}`]] : [];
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
      if (isDiskFault(error)) return null;
      throw error;
    }
  }

  /**
   * Writes a text file, if the disk still has `base` there: the text that the edit began from, or null for no file.
   * Gives the reason if it does not write.
   */
  write(path: string, text: string, base: string | null): string | null {
    if (this.zipped) return 'The pack is a zip.';
    const target = join(this.root, path);
    // A link may lead out of the pack, from the file or from any folder above it.
    let existing = target;
    while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
    const inside = existsSync(existing) && (existing === this.root || this.holds(realpathSync(existing)));
    if (normalisePath(path) !== path || !TEXT.test(path) || path.split('/').some(isStray) || !inside)
      return 'It is not a text file inside the pack.';
    const now = existing === target ? readTextFile(target) : null;
    if (now !== base && now !== text) return 'It has changed on the disk since you began to edit it.';
    prepareOutput(target);
    writeFile(target, text);
    if (this.scan()) this.onChange();
    return null;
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
    clearInterval(this.timer);
    this.watcher?.close();
  }

  private holds(realPath: string): boolean {
    const inside = normalisePath(relative(this.root, realPath));
    return inside !== null && !inside.split('/').some(isStray);
  }
}
