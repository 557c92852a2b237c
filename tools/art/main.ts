// `npm run art` remakes the starter pack's terrain and models, and the fleet's; `npm run art -- fleet` remakes one of these.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { modelFiles } from './models';
import { fleetFiles } from './models/fleet';
import { terrainFiles } from './terrain/tiles';

const PACKS = join(import.meta.dirname, '../../packs');

const JOBS: Record<string, () => Iterable<[path: string, bytes: Uint8Array]>> = {
  models: modelFiles,
  fleet: fleetFiles,
  terrain() {
    rmSync(join(PACKS, 'starter/terrain'), { recursive: true, force: true });
    return terrainFiles();
  },
};

const wanted = process.argv.slice(2);
for (const job of wanted.length > 0 ? wanted : Object.keys(JOBS)) {
  if (!Object.hasOwn(JOBS, job))
    throw new Error(`Name one of ${Object.keys(JOBS).join(', ')}; not "${job}".`);
  const pack = join(PACKS, job === 'fleet' ? 'fleet' : 'starter');
  let [files, total] = [0, 0];
  for (const [path, bytes] of JOBS[job]()) {
    mkdirSync(dirname(join(pack, path)), { recursive: true });
    writeFileSync(join(pack, path), bytes);
    files++;
    total += bytes.length;
  }
  console.log(`${job}: ${files} files, ${(total / 1e6).toFixed(2)} MB`);
}
