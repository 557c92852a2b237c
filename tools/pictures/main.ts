// Draws the gallery's pictures from real flights: `npm run pictures` for all, or name the missions or packs to draw.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pictureName } from '../../src/app/features/gallery/cards/picture-name';
import { loadBundledPacks } from '../../src/cli/io/disk';
import { createLibrary } from '../../src/pack';
import { pictureOf } from './picture';
import { flyOver } from './tracks';

const FOLDER = join(import.meta.dirname, '../../src/app/features/gallery/cards/pictures');

const library = createLibrary(loadBundledPacks());
const wanted = process.argv.slice(2);
const files = new Set<string>();

for (const { pack, id } of library.missions) {
  const mission = `${pack}:${id}`;
  files.add(pictureName(mission));
  if (wanted.length > 0 && !wanted.some((name) => [pack, id, mission].includes(name))) continue;
  writeFileSync(join(FOLDER, pictureName(mission)), pictureOf(mission, flyOver(library, mission)));
  console.log(mission);
}

for (const file of readdirSync(FOLDER)) if (!files.has(file)) rmSync(join(FOLDER, file));
