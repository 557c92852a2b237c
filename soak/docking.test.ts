import { test } from 'vitest';
import { expectMet } from '../test/expectations';
import { scenario } from '../test/scenario';
import { expectGentleDocking } from '../test/space';

const SEEDS = [...Array(20).keys()];

test.each(SEEDS)('docking with a moving, turning ship latches gently on seed %d', (seed) =>
  expectGentleDocking(seed),
);

test.each(SEEDS.slice(1, 6))('the carrier launches and recovers its wing on seed %d', (seed) =>
  expectMet(scenario({ mission: 'fleet:carrier', seed })),
);
