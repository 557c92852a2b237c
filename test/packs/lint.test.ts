import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLED_PACKS_FOLDER, loadBundledPacks } from '../../src/cli/io/disk';
import { createLibrary } from '../../src/pack';
import { lintPack } from '../../src/script';

const library = createLibrary(loadBundledPacks());
const folders = readdirSync(BUNDLED_PACKS_FOLDER, { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);

test.each(folders.map(({ name }) => name))('the %s pack lints clean', (id) => {
  expect(library.scripts.some(({ pack }) => pack === id)).toBe(true);
  // A lesson's starting script is wrong on purpose, and its warnings are part of the lesson.
  const problems = lintPack(library, id)
    .filter(({ file, severity }) => severity === 'error' || !file.startsWith('ai/lessons/'))
    .map(({ file, line, rule, message }) => `${file}:${line}: ${message} [${rule}]`);
  expect(problems).toEqual([]);
});
