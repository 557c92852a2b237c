import { describe, expect, test } from 'vitest';
import { referenceLua } from '../reference-lua';
import { generate, GENERATORS } from './generators';
import { probeReference, probeSandbox } from './probes';
import { inTier, TIERS } from './tiers';

describe.skipIf(!referenceLua.present)('the sandbox agrees with the reference interpreter', () => {
  test.each(Object.keys(GENERATORS) as (keyof typeof GENERATORS)[])('on generated %s', (kind) => {
    const probes = generate(kind, 1, kind === 'programs' || kind === 'changing' ? 60 : 300);
    // Each probe starts in the interpreter, and what it repeats is compiled.
    expect(inTier(TIERS.warmed, () => probeSandbox(probes))).toBe(probeReference(probes));
  });

  test.each([
    ...['sin(20 * x)', 'cos(20 * x)', 'tan(9 * x)', 'asin(x)', 'acos(x)', 'atan(x, y)', 'exp(30 * x)'].map(
      (call) => `math.${call}`,
    ),
    ...['', ', 2', ', 10'].map((base) => `math.log(100 * y${base})`),
    '(10 * y) ^ (10 * x)',
  ])('on every digit of %s, 99 times in 100', (expression) => {
    const probe = `math.randomseed(1) for _ = 1, 1000 do local x, y = 2 * math.random() - 1, math.random() print(${expression}) end`;
    const theirs = probeReference([probe]).split('\n');
    const ours = probeSandbox([probe]).split('\n');
    expect(ours).toHaveLength(theirs.length);
    expect(ours.filter((line, index) => line !== theirs[index]).length).toBeLessThanOrEqual(10);
  });
});
