import { expect, it } from 'vitest';
import { Resolution } from './resolution';

function shareAfter(...spells: [frames: number, intervalMs: number][]) {
  const resolution = new Resolution(1);
  for (const [frames, intervalMs] of spells)
    for (let frame = 0; frame < frames; frame++) resolution.note(intervalMs);
  return resolution.share;
}

it('falls while frames are slow, to a floor, and recovers when they are quick', () => {
  expect(shareAfter([8, 120])).toBeLessThan(0.7);
  expect(shareAfter([500, 120])).toBe(0.35);
  expect(shareAfter([500, 120], [2000, 16])).toBe(1);
});

it('takes no notice of a hiccup, or of a steady 30 frames a second', () => {
  expect(shareAfter([1, 900], [5, 16], [2, 200], [50, 16], [500, 33])).toBe(1);
});
