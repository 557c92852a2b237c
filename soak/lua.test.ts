import { describe, expect, test } from 'vitest';
import { generate, GENERATORS } from '../test/lua/generators';
import { probeReference, probeSandbox } from '../test/lua/probes';
import { referenceLua } from '../test/reference-lua';

describe.skipIf(!referenceLua.present)('the sandbox agrees with the reference interpreter', () => {
  test.each(Object.keys(GENERATORS) as (keyof typeof GENERATORS)[])(
    'on generated %s, over ten seeds',
    (kind) => {
      for (let seed = 2; seed < 12; seed++) {
        const probes = generate(kind, seed, kind === 'programs' ? 200 : 1000);
        expect(probeSandbox(probes), `seed ${seed}`).toBe(probeReference(probes));
      }
    },
  );
});
