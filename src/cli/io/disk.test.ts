import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { basePack } from '../../../test/outside';
import { manifest } from '../../../test/pack-text';
import { createLibrary, loadPack } from '../../pack';
import { enclosingPack, loadBundledPacks, loadLoosePack, readPackFiles } from './disk';

const scratch = mkdtempSync(join(tmpdir(), 'sortie-disk-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(path, content) {
  const file = join(scratch, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

it('lists a wrapped folder without .git, and follows no link out of it', () => {
  write('outer/pack/manifest.toml', manifest('t'));
  write('outer/pack/.git/HEAD', '');
  const script = write('outer/pack/ai/own.lua', 'own');
  symlinkSync(script, join(dirname(script), 'inside.lua'));
  symlinkSync(write('elsewhere.lua', 'private'), join(dirname(script), 'outside.lua'));
  const pack = loadPack(readPackFiles(join(scratch, 'outer')));
  expect(pack.files.paths).toEqual(['ai/inside.lua', 'ai/outside.lua', 'ai/own.lua', 'manifest.toml']);
  expect(createLibrary([pack]).scripts.map(({ text }) => text)).toEqual(['own', 'own']);
  expect(pack.problems).toMatchObject([{ file: 'ai/outside.lua', severity: 'error' }]);
  expect(enclosingPack(script)).toBe(join(scratch, 'outer/pack'));
});

it('says why a path cannot be used', () => {
  expect(() => readPackFiles(join(scratch, 'gone'))).toThrow(/no file or folder/);
  expect(() => readPackFiles(dirname(write('plain/notes.txt', '')))).toThrow(/no manifest.toml/);
  expect(() => readPackFiles(write('notes.zip', 'text'))).toThrow(/not a zip/);
});

it('gives a loose file the scripts beside it, and nothing more', () => {
  ['loose/helper.lua', 'loose/other.yaml', 'loose/deep/far.lua'].forEach((path) => write(path, ''));
  expect(loadLoosePack(write('loose/try.yaml', '')).files.paths).toEqual(['helper.lua', 'try.yaml']);
});

it('loads the bundled packs with no problem of any kind', () => {
  const library = createLibrary(loadBundledPacks());
  expect(library.pack('starter')?.bundled).toBe(true);
  expect(library.packs.flatMap(({ id }) => library.problems(id))).toEqual([]);
}, 30_000);

describe.skipIf(!basePack.present)('the base pack', () => {
  function zipped() {
    const files = readPackFiles(basePack.path);
    const entries = files.paths.map((path) => [
      `fl-base-pack/${path}`,
      [files.read(path), { level: path.endsWith('.png') ? 0 : 1 }],
    ]);
    return write('base.zip', zipSync(Object.fromEntries(entries)));
  }

  it.each([
    ['folder', () => basePack.path],
    ['zip', zipped],
  ])(
    'loads as a %s, and lacks only its scripts',
    (_, path) => {
      const library = createLibrary([loadPack(readPackFiles(path()))]);
      const problems = library.problems('fl-base-pack');
      expect(
        problems.filter(({ severity, code }) => severity !== 'note' && code !== 'missing-script'),
      ).toEqual([]);
      expect(library.missions.filter(({ def }) => def)).toHaveLength(20);
      const catalog = library.catalog('fl-base-pack');
      const count = (kind) => catalog.names(kind).filter((id) => id.startsWith('fl-base:')).length;
      expect(['entity', 'weapon', 'sensor'].map(count)).toEqual([10, 16, 15]);
      expect(catalog.model('f5e/f5e')?.path).toBe('aircraft/f5e/f5e.glb');
      expect(catalog.tile({ face: 1, level: 8, i: 56, j: 239 })?.cover?.[3 * 129 + 103]).toBe(60);
    },
    30_000,
  );
});
