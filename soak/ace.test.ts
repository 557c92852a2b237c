import { describe, expect, it } from 'vitest';
import { loadBundledPacks } from '../src/cli/io/disk';
import { createLibrary } from '../src/pack';
import { localRunner, runSpec } from '../src/run';
import { basePack } from '../test/outside';
import { BASE_FIGHTS, flyBaseFight, flyDuel, hitTheGround } from '../test/packs/fights';
import { scenario } from '../test/scenario';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

it('ace against itself settles most of 50 duels, for either side, and never hits the ground', () => {
  const tally = { blue: 0, red: 0, undecided: 0, crashes: 0, seconds: 0 };
  for (const seed of seeds(50)) {
    const { flight, winner } = flyDuel(seed);
    tally[winner ?? 'undecided']++;
    tally.crashes += Number(hitTheGround(flight));
    tally.seconds += flight.seconds / 50;
  }
  console.log('duel', tally);
  expect(tally.blue + tally.red).toBeGreaterThanOrEqual(40);
  expect(Math.min(tally.blue, tally.red)).toBeGreaterThanOrEqual(15);
  expect(tally.crashes).toBe(0);
});

it('ace stays off the ground in fights that start low among the mountains', () => {
  const crashes = seeds(12).filter((seed) => {
    const north = 9000 + seed * 1000;
    const objects = [
      { type: 'starter:shrike', pos: [-2500, 2400, north], heading: seed * 30 },
      { type: 'starter:skua', side: 'red', pos: [0, 2600, north + 1500], heading: 270 },
    ].map((object) => ({ ...object, ai: 'lua ace' }));
    const flight = scenario({ seed, objects, top: { anchor: { lat: 46.5, lon: 152 } } });
    const fighters = [...flight.world.entities];
    return hitTheGround(flight.fly(180, () => fighters.some(({ death }) => death)));
  });
  expect(crashes).toEqual([]);
});

describe.skipIf(!basePack.present)("ace in strict mode, under the game's rules", () => {
  it.each(BASE_FIGHTS)('shoots down builtin:fighter on 16 of 20 seeds of $mission', (fight) => {
    const wins = seeds(20).filter((seed) => flyBaseFight(fight, seed).won).length;
    console.log(fight.mission, { wins });
    expect(wins).toBeGreaterThanOrEqual(16);
  });
});

it('ace has no script error in 500 varied duels, and hits the ground undamaged in under 1%', async () => {
  const runner = localRunner(createLibrary(loadBundledPacks()));
  const failing: Record<string, number[]> = {};
  for (const seed of seeds(500)) {
    const { failures } = await runner.trial(runSpec('starter:duel', { seed, start: seed + 1, seconds: 180 }));
    for (const kind of new Set(failures.map(({ kind }) => kind))) (failing[kind] ??= []).push(seed + 1);
  }
  console.log('failing starts', JSON.stringify(failing));
  expect(failing['script-error']).toBeUndefined();
  expect(failing.crash?.length ?? 0).toBeLessThan(5);
});
