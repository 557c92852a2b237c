// Each pack's own tests fly its missions, and hold them to these lists with `expectMet`.
import { expect, test } from 'vitest';
import { planOf } from '../../src/run';
import { libraryWith } from '../scenario';

const library = libraryWith();

test.each(library.missions)('$pack:$id has expectations, and a description for the gallery', ({ def }) => {
  const { problems, expectations } = planOf(library, def!);
  expect(problems).toEqual([]);
  expect(expectations.length).toBeGreaterThan(0);
  expect(def!.description).not.toBe('');
});
