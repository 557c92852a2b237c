import { expect, it } from 'vitest';
import { filesFrom, loadPack, loosePack } from '../../pack';
import { PackCache } from './pack-cache';

const manifest = (id) => `[mod]\nname = "P"\nid = "${id}"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n`;
const pack = (id, bundled = false) =>
  loadPack(
    filesFrom({
      'manifest.toml': manifest(id),
      'ai/pilot.lua': 'function ai_main() end',
      'ai/tools.lua': 'return {}',
    }),
    { bundled },
  );

function cacheOf(...packs) {
  const cache = new PackCache();
  cache.load(packs);
  return cache;
}

it('reads again only the pack that was edited', () => {
  const cache = cacheOf(pack('a'), pack('b'));
  const before = cache.library({});
  expect(cache.library({ a: {} })).toBe(before);
  const after = cache.library({ a: { 'ai/pilot.lua': '-- new' } });
  expect(after.findScript('a:pilot').text).toBe('-- new');
  expect(after.pack('b')).toBe(before.pack('b'));
  expect(cache.library({}).findScript('a:pilot').text).toContain('ai_main');
});

it('offers pilots and not modules, by names that find them', () => {
  const { a, b } = cacheOf(pack('a'), pack('b')).survey({});
  expect([a, b].map(({ scripts }) => scripts.map(({ name }) => name))).toEqual([['a:pilot'], ['pilot']]);
});

it('names packs as the library does when the user brings a copy of a bundled one', () => {
  const cache = cacheOf(pack('a', true), pack('a'), loosePack('scripts', filesFrom({ 'x.lua': '' })));
  const ids = () =>
    cache
      .contents()
      .map(({ id }) => id)
      .sort();
  expect(ids()).toEqual(Object.keys(cache.survey({ scripts: { 'x.lua': '-- edited' } })).sort());
  cache.load([pack('a', true), loosePack('scripts', filesFrom({ 'x.lua': '' }))]);
  expect(ids()).toEqual(['a', 'scripts']);
});

it('refuses an edit to a pack’s id, and recovers when it is undone', () => {
  const cache = cacheOf(pack('a'));
  expect(() => cache.library({ a: { 'manifest.toml': manifest('z') } })).toThrow('must keep its id');
  expect(cache.library({}).pack('a')).not.toBeNull();
});
