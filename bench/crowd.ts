// Whether sensing and fighting cost in step with the number of aircraft, at one density.
import { TICKS_PER_SECOND } from '../src/math';
import { consultControllers, moveCraft, sense, settle } from '../src/sim';
import { range } from '../test/range';
import { cpuMs, type Figure, type Measure } from './measure';

const SECONDS = 10;
const TRIES = 5;
/** Fights are this far apart, beyond the reach of their radars, so that each has the same neighbours. */
const SPACING_M = 80_000;

/** Two against two, head on, with guns firing and a missile each. */
function fight(number: number) {
  const [east, north] = [SPACING_M * (number % 7), SPACING_M * Math.floor(number / 7)];
  return [0, 1, 2, 3].map((place) => ({
    type: 'starter:shrike',
    side: place < 2 ? 'blue' : 'red',
    pos: [east + (place < 2 ? 0 : 9000), 3000, north + 400 * place],
    heading: place < 2 ? 90 : 270,
    rail: 200,
    pilot: (_, { tick }) => ({ trigger: tick % 60 < 10, release: tick === 120 }),
  }));
}

function costsOf(aircraft: number) {
  const { world } = range(Array.from({ length: aircraft / 4 }, (_, number) => fight(number)).flat());
  const costs = { sensing: 0, fighting: 0 };
  for (let tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
    costs.sensing += cpuMs(() => sense(world));
    consultControllers(world);
    moveCraft(world);
    costs.fighting += cpuMs(() => settle(world));
    world.events = [];
  }
  return costs;
}

export const measure: Measure = () => {
  const tries = Array.from({ length: TRIES }, () => [costsOf(20), costsOf(200)]);
  const parts = { sensing: 'sensors', fighting: 'guns, fuzes, blasts and collisions' };
  return Object.entries(parts).flatMap(([part, name]): Figure[] => {
    const [few, many] = [0, 1].map((size) => Math.min(...tries.map((pair) => pair[size][part])));
    return [
      {
        name: `${name}, 200 aircraft`,
        value: (1000 * many) / (SECONDS * TICKS_PER_SECOND),
        unit: 'µs a tick',
      },
      { name: `${name}, 200 aircraft against 20`, value: many / few, unit: '×', atMost: 12 },
    ];
  });
};
