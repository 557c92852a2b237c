import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareWithReference, damagedPrograms } from '../test/lua-sources';
import { referenceLua } from '../test/reference-lua';

test.skipIf(!referenceLua.present).each([11, 12, 13, 14, 15])(
  'the parser and the reference agree on 20,000 programs from seed %i',
  (seed) => {
    const { differences } = compareWithReference(fc.sample(damagedPrograms, { seed, numRuns: 20_000 }));
    expect(differences.slice(0, 5)).toEqual([]);
  },
);
