import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addScaled, vector } from '../../../math';
import { Lens } from './lens';

const shot = {
  eye: vector(5, 6, 7),
  forward: vector(1, 0.2, 0.3),
  up: vector(0, 1, 0),
  field: 0.8,
  focusM: 1,
};
const lens = new Lens(shot, 1000, 600);

it('sees every ball that has a point in the picture', () => {
  const offset = fc.integer({ min: -500, max: 500 });
  const law = fc.property(
    fc.nat(1000),
    fc.nat(600),
    fc.nat(2000),
    offset,
    offset,
    offset,
    (x, y, rangeM, ...aside) => {
      const inside = addScaled(lens.eye, lens.ray({ x, y }), rangeM);
      expect(lens.sees(addScaled(inside, vector(...aside), 1), Math.hypot(...aside) + 0.001)).toBe(true);
    },
  );
  fc.assert(law, { seed: 1 });
});

it('does not see a ball that is behind, beside or above the picture', () => {
  for (const away of [
    addScaled(lens.eye, lens.forward, -50),
    addScaled(lens.eye, lens.right, 50),
    addScaled(lens.eye, lens.up, 50),
  ])
    expect(lens.sees(away, 10)).toBe(false);
});
