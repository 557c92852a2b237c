import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, atan2ByNewton } from './precise-math';

test('the quick way to an arc tangent gives the bits of its definition', () => {
  const share = fc.integer({ min: -(2 ** 30), max: 2 ** 30 }).map((whole) => whole / 999_999_937);
  const anywhere = fc
    .tuple(share, share, fc.integer({ min: -40, max: 40 }))
    .map(([y, x, power]) => [y * 2 ** power, x]);
  const nearTable = fc
    .tuple(fc.nat(256), share, share)
    .map(([step, off, x]) => [x * (step / 256 + off * 1e-12), x]);
  const points = fc.sample(fc.oneof(anywhere, nearTable, fc.tuple(share, share)), {
    seed: 1,
    numRuns: 30_000,
    unbiased: true,
  });
  const edges = [0, -0, 1, -1, Infinity, NaN].flatMap((y, _, all) => all.map((x) => [y, x]));
  expect([...points, ...edges].filter(([y, x]) => !Object.is(atan2(y, x), atan2ByNewton(y, x)))).toEqual([]);
});
