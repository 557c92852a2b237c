import { expect, test } from 'vitest';
import { scenario } from '../../../test/scenario';
import { finishProbe, startProbes } from './probes';

test('the scripts of a large crowd take turns to be probed', () => {
  const objects = Array.from({ length: 300 }, (_, place) => ({
    pos: [100 * place, 3000, 0],
    ai: 'lua idle',
  }));
  const files = { 'ai/idle.lua': 'function compute_control() return {} end' };
  const { world } = scenario({ objects, files }).run;
  const rounds = Array.from({ length: 8 * 60 }, (_, tick) => {
    const probes = startProbes({ ...world, tick });
    probes.forEach(finishProbe);
    return probes.map(({ self }) => self.id);
  }).filter((ids) => ids.length > 0);
  expect(rounds.map((ids) => ids.length).sort()).toEqual([256, 44]);
  expect(new Set(rounds.flat()).size).toBe(300);
});
