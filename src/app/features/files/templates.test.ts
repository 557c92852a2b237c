import { expect, it } from 'vitest';
import { libraryWith } from '../../../../test/scenario';
import { createLibrary, filesFrom, filesFromZip, loadPack } from '../../../pack';
import { flyToEnd, Run, runSpec, zipForGame } from '../../../run';
import { TEMPLATES } from './templates';

it('a new dogfight, once exported, flies in strict mode with no bundled pack in reach', () => {
  const files = TEMPLATES.find(({ name }) => name === 'Dogfight').files({ id: 'mine', name: 'Mine' });
  const library = libraryWith(loadPack(filesFrom(files)));
  const exported = createLibrary([loadPack(filesFromZip(zipForGame(library, 'mine').zip))]);
  const fly = (packs, strict) =>
    flyToEnd(Run.start(packs, runSpec('mine:dogfight', { seconds: 3, rules: 'game', strict })));
  const ground = (packs) => [packs.catalog('mine').tileLevels, packs.catalog('mine').airports];

  expect(fly(exported, true)).toMatchObject({
    errors: [],
    findings: [],
    log: [],
    hash: fly(library, false).hash,
  });
  expect(ground(exported)).toEqual(ground(library));
});
