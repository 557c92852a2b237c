import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { entity, manifest, MISSION } from '../../../test/pack-text';
import {
  createLibrary,
  filesFrom,
  filesFromEntries,
  filesFromZip,
  loadPack,
  PackError,
  readText,
  withEdits,
} from '..';

const zipOf = (files, level: 0 | 6 = 6) =>
  zipSync(Object.fromEntries(Object.entries<string>(files).map(([path, text]) => [path, strToU8(text)])), {
    level,
  });

/** Rewrites the unpacked size that the directory declares for the only entry. */
function declaring(size, zip) {
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
  return zip;
}

describe('a zip', () => {
  it.each([0, 6] as const)('is read through wrapping folders and stray files, at level %i', (level) => {
    const stray = {
      '__MACOSX/a/manifest.toml': '',
      'a/b/.git/HEAD': '',
      'a/b/ai/._x.lua': '',
      'a/b/Thumbs.db': '',
    };
    const files = filesFromZip(
      zipOf({ ...stray, 'a/b/manifest.toml': 'm', 'a\\b\\ai\\x.lua': 'é', 'a/b/empty': '' }, level),
    );
    expect(files.paths).toEqual(['ai/x.lua', 'empty', 'manifest.toml']);
    expect(files.paths.map((path) => readText(files, path))).toEqual(['é', '', 'm']);
  });

  it.each(['../x', 'a/../../x', '/etc/x', 'C:\\x', '..\\x'])('is refused for the path %s', (path) => {
    expect(() => filesFromZip(zipOf({ [path]: '' }))).toThrow(/leaves the pack/);
  });

  it('is refused unread when it declares more than 1 GB', () => {
    expect(() => filesFromZip(declaring(2 ** 30 + 1, zipOf({ big: 'x' })))).toThrow(/limit of 1 GB/);
  });

  it('stops inflating a file that is larger than it declares', () => {
    const files = filesFromZip(declaring(10, zipOf({ big: 'x'.repeat(100_000) })));
    expect(() => files.read('big')).toThrow(/more than its zip declares/);
  });

  it.each([0, 6] as const)('never gives a file that differs from the one put in, at level %i', (level) => {
    const text = 'return { throttle = 0.75, elevator = 0.125 }';
    const zip = zipOf({ 'a.lua': text }, level);
    const outcomes = new Set(
      Array.from(zip, (byte, place) => {
        try {
          return readText(filesFromZip(zip.with(place, byte ^ 1)), 'a.lua');
        } catch (error) {
          return error instanceof PackError ? 'refused' : error;
        }
      }),
    );
    expect(outcomes).toEqual(new Set([text, 'refused']));
  });

  it('is refused when it holds two packs, or is cut short anywhere', () => {
    expect(() => filesFromZip(zipOf({ 'a/manifest.toml': '', 'b/manifest.toml': '' }))).toThrow(
      /more than one pack/,
    );
    const zip = zipOf({ 'manifest.toml': manifest('t') });
    for (let length = 0; length < zip.length; length++)
      expect(() => filesFromZip(zip.slice(0, length))).toThrow(PackError);
  });
});

it('refuses a pack of more than 50,000 files before listing the rest', () => {
  function* endless() {
    for (let count = 0; ; count++) yield { path: `f${count}`, size: 0, read: () => new Uint8Array() };
  }
  expect(() => filesFromEntries(endless())).toThrow(/50,000 files/);
});

describe('edits', () => {
  const base = () =>
    filesFrom({
      'manifest.toml': manifest('t'),
      'entities/a.toml': entity('t:a'),
      'missions/m.yaml': MISSION,
      'ai/x.lua': 'old',
    });

  it('replace, add and delete files, and leave the original alone', () => {
    const files = base();
    const edited = withEdits(withEdits(files, { 'ai/x.lua': 'new', 'ai/y.lua': 'y' }), {
      'missions/m.yaml': null,
    });
    expect(edited.paths).toEqual(['ai/x.lua', 'ai/y.lua', 'entities/a.toml', 'manifest.toml']);
    const text = (from) => createLibrary([loadPack(from)]).findScript('x')?.text;
    expect([files, edited, files].map(text)).toEqual(['old', 'new', 'old']);
    expect(() => withEdits(files, { '../x': '' })).toThrow(/leaves the pack/);
  });

  it('reload without reading any other file again', () => {
    const files = base();
    createLibrary([loadPack(files)]).problems('t');
    const read = vi.spyOn(files, 'read');
    const library = createLibrary([loadPack(withEdits(files, { 'ai/x.lua': 'new' }))]);
    expect(library.problems('t')).toEqual([]);
    expect(library.findScript('x')?.text).toBe('new');
    expect(read).not.toHaveBeenCalled();
  });
});
