// `npm run art` remakes the starter pack's terrain and models; `npm run art -- models` remakes one of the two.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { modelFiles } from './models';
import { terrainFiles } from './terrain/tiles';

const STARTER = join(import.meta.dirname, '../../packs/starter');

const JOBS: Record<string, () => Iterable<[path: string, bytes: Uint8Array]>> = {
  models: modelFiles,
  terrain() {
    rmSync(join(STARTER, 'terrain'), { recursive: true, force: true });
    return terrainFiles();
  },
};

const wanted = process.argv.slice(2);
for (const job of wanted.length > 0 ? wanted : Object.keys(JOBS)) {
  if (!Object.hasOwn(JOBS, job))
    throw new Error(`Name one of ${Object.keys(JOBS).join(', ')}; not "${job}".`);
  let [files, total] = [0, 0];
  for (const [path, bytes] of JOBS[job]()) {
    mkdirSync(dirname(join(STARTER, path)), { recursive: true });
    writeFileSync(join(STARTER, path), bytes);
    files++;
    total += bytes.length;
  }
  console.log(`${job}: ${files} files, ${(total / 1e6).toFixed(2)} MB`);
}
