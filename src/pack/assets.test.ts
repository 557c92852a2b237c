import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { pack, problemsOf } from '../../test/pack-text';
import { checkTerrain, createLibrary, loadPack, withEdits } from '.';
import { CACHED_TILES } from './assets';

const catalogOf = (loaded) => createLibrary([loaded]).catalog('t');

describe('a tile', () => {
  const png = (sample, side = 129) =>
    encode({
      width: side,
      height: side,
      channels: 1,
      depth: 16,
      data: new Uint16Array(side * side).fill(sample),
    });
  const path = (i, suffix = '') => `terrain/world/f1/l10/tile_${i}_0${suffix}.png`;
  const key = (i) => ({ face: 1, level: 10, i, j: 0 });

  it('gives metres and classes, and is not decoded again after another file is edited', () => {
    const loaded = pack('t', { [path(0)]: png(32_700), [path(0, '_lc')]: png(0x100 + 60) });
    const tile = catalogOf(loaded).tile(key(0))!;
    expect([tile.heights[5], tile.cover?.[5], catalogOf(loaded).tile(key(1))]).toEqual([-68, 60, null]);
    const after = (edits) => catalogOf(loadPack(withEdits(loaded.files, edits))).tile(key(0));
    expect(after({ 'ai/new.lua': '' })).toBe(tile);
    expect(after({ [path(0)]: png(32_769) })?.heights[5]).toBe(1);
  });

  it('leaves the cache when enough others have been used since', () => {
    const bytes = png(32_768);
    const catalog = catalogOf(
      pack('t', Object.fromEntries(Array.from({ length: CACHED_TILES + 1 }, (_, i) => [path(i), bytes]))),
    );
    const [first, second] = [catalog.tile(key(0)), catalog.tile(key(1))];
    for (let i = 2; i <= CACHED_TILES; i++) catalog.tile(key(i));
    expect(catalog.tile(key(1)) === second).toBe(true);
    expect(catalog.tile(key(0)) === first).toBe(false);
  }, 30_000);

  it.each([
    [png(0, 128), /not 128 × 128/],
    [png(0).slice(0, 60), /damaged/],
    ['text', /not a PNG/],
  ])('that is faulty counts as absent, and is reported: %#', (bytes, cause) => {
    const loaded = pack('t', { [path(0)]: bytes });
    const catalog = catalogOf(loaded);
    expect(catalog.tile(key(0))).toBeNull();
    expect(catalog.tileProblems()).toMatchObject([{ file: path(0), message: expect.stringMatching(cause) }]);
    expect(checkTerrain(loaded)).toEqual(catalog.tileProblems());
  });
});

describe('a model', () => {
  const gltf = (keys) => JSON.stringify({ asset: { version: '2.0' }, ...keys });

  it.each([
    ['not a model', /not a glTF model/],
    ['version https://git-lfs.github.com/spec/v1', /Git LFS pointer/],
    [gltf({ nodes: [{ children: [1] }, { children: [0] }] }), /form a loop/],
    [gltf({ accessors: [{ count: 2e9 }] }), /data that it does not hold/],
    [gltf({ buffers: [{ uri: 'https://example.invalid/a.bin', byteLength: 1 }] }), /not in the pack/],
  ])('is refused: %#', (text, cause) => {
    expect(problemsOf({ 'aircraft/m.gltf': text }).join()).toMatch(cause);
    expect(catalogOf(pack('t', { 'aircraft/m.gltf': text })).model('m')).toBeNull();
  });

  it.each([
    ['Fl%C3%BCgel%20%231.bin', 'Flügel #1.bin'],
    ['100%.bin', '100%.bin'],
  ])('finds the buffer %s as %s', (uri, name) => {
    const files = {
      'aircraft/m.gltf': gltf({ buffers: [{ uri, byteLength: 1 }] }),
      [`aircraft/${name}`]: 'x',
    };
    expect(problemsOf(files)).toEqual([]);
  });

  it('reads files of its own pack and nothing else', () => {
    const model = catalogOf(pack('t', { 'aircraft/a/m.gltf': gltf({}), 'textures/T 1.png': 'x' })).model(
      'A/M',
    )!;
    const uris = [
      '../../textures/t%201.png',
      '../../../textures/t%201.png',
      '%2E%2E%2F../../textures/t%201.png',
      '//example.invalid/t.png',
      'file:///t.png',
    ];
    expect(uris.map((uri) => model.resource(uri)?.length)).toEqual([
      1,
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });
});
