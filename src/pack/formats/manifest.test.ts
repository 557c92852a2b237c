import { expect, it } from 'vitest';
import { editedManifest, readManifest, withoutTies } from './manifest';

const KEYS = ['id = "a"', 'name = "A"', 'version = "1"', 'engine-api = "1.0"', 'priority = 5'];

it.each([
  `[mod] # heading\r\n${KEYS.join(' # why\r\n')}\r\ndepends = [\r\n  "x", # ]\r\n]\r\n[sortie]\r\nrules = "game"`,
  `[ mod ]\n${KEYS.join('\n')}\n[mod.trust]\nsigned-by = "community"\n`,
  `${KEYS.map((key) => `mod.${key}`).join('\n')}\nsortie.rules = "game"\n`,
  `sortie = {}\nmod = { ${KEYS.join(', ')} }`,
])('sets a key of a manifest however it is laid out, and keeps its comments (%#)', (text) => {
  const edited = editedManifest(
    editedManifest(text, ['mod', 'depends'], ['b', 'c']),
    ['sortie', 'group'],
    'g',
  );
  expect(readManifest(edited, '')).toMatchObject({
    def: { ...readManifest(text, '').def, depends: ['b', 'c'], group: 'g' },
    problems: [],
  });
  expect(edited.split('# why')).toHaveLength(text.split('# why').length);
});

it('raises priorities so that the later of two equal packs wins, and keeps the rest in their order', () => {
  const pack = (priority) => ({
    texts: { 'Manifest.toml': `[mod]\n${KEYS.join('\n').replace('5', priority)}` },
  });
  const raised = withoutTies([6, 5, 5, 50].map(pack), () => true);
  expect(raised).toEqual([7, 5, 6, 50].map(pack));
});
