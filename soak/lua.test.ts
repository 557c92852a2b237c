import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate, GENERATORS } from '../test/lua/generators';
import { parseProbes, probeReference, probeSandbox } from '../test/lua/probes';
import { disagreementIn, inTier, TIERS } from '../test/lua/tiers';
import { referenceLua } from '../test/reference-lua';

describe.skipIf(!referenceLua.present)('the sandbox agrees with the reference interpreter', () => {
  test.each(Object.keys(GENERATORS) as (keyof typeof GENERATORS)[])(
    'on generated %s, over ten seeds',
    (kind) => {
      for (let seed = 2; seed < 12; seed++) {
        const probes = generate(kind, seed, ['programs', 'changing', 'calls'].includes(kind) ? 200 : 1000);
        const hotAfter = Object.values(TIERS)[seed % 3];
        const ours = inTier(hotAfter, () => probeSandbox(probes));
        expect(ours, `seed ${seed}`).toBe(probeReference(probes));
      }
    },
  );
});

describe('compiled code gives the same output, errors and counts as the interpreter', () => {
  test.each(Object.keys(GENERATORS) as (keyof typeof GENERATORS)[])('on generated %s', (kind) => {
    expect(disagreementIn(generate(kind, 2, 400))).toBeUndefined();
  });

  const folder = new URL('../test/lua/fixtures/', import.meta.url);
  test.each(readdirSync(folder).filter((name) => name.endsWith('.probes')))('on %s', (name) => {
    expect(disagreementIn(parseProbes(readFileSync(new URL(name, folder), 'utf8')), 20_000)).toBeUndefined();
  });
});
