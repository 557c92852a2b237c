import { expect, it } from 'vitest';
import { expectDebriefAddsUp } from '../test/debrief';
import { scenario } from '../test/scenario';

const STARTS = Array.from({ length: 20 }, (_, place) => place + 1);

it.each(STARTS)('the debrief of duel from start %i adds up to its events', (start) => {
  const flight = scenario({
    mission: 'duel',
    start,
    seed: start,
    rules: start % 2 ? 'game' : 'published',
    seconds: 120,
  }).fly();
  expect(flight.report.shots).not.toEqual([]);
  expectDebriefAddsUp(flight);
});

it.each(['furball', 'sam_strike', 'bombers', 'battle'])('so does that of %s', (mission) => {
  expectDebriefAddsUp(scenario({ mission, seconds: 90 }).fly());
});
