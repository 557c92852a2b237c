import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findRoom } from './declutter';

const SCREEN = { width: 300, height: 200 };

it('never puts a label on another, or off the screen', () => {
  const label = fc.record({
    x: fc.nat(300),
    y: fc.nat(200),
    width: fc.integer({ min: 10, max: 120 }),
    clearPx: fc.nat(30),
  });
  const law = fc.property(fc.array(label, { minLength: 1, maxLength: 40 }), (labels) => {
    const taken = [];
    for (const { x, y, width, clearPx } of labels) {
      const box = findRoom({ x, y }, clearPx, { width, height: 17 }, SCREEN, taken);
      if (!box) continue;
      expect(
        Math.min(box.x, box.y, SCREEN.width - box.x - width, SCREEN.height - box.y - 17),
      ).toBeGreaterThanOrEqual(0);
      expect(
        taken.filter(
          (other) =>
            Math.abs(other.y - box.y) < 16.99 && other.x < box.x + width && box.x < other.x + other.width,
        ),
      ).toEqual([]);
      taken.push(box);
    }
    expect(taken.length).toBeGreaterThan(0);
  });
  fc.assert(law, { seed: 1 });
});
