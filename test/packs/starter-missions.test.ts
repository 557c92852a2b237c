// The starter pack's scripts, in short flights and staged fights. Its whole fights are in the soak.
import { describe, expect, it } from 'vitest';
import { scenario } from '../scenario';
import { expectHealthy, isShotDown } from './fights';

const mission = (name, more = {}) => scenario({ mission: `starter:${name}`, ...more });

describe('the flying missions', () => {
  it('orbit circles at its height, and follows its slider', () => {
    const flight = mission('orbit', { params: { 'orbit radius (m)': 4000 } }).fly(60);
    const { plots } = flight.entity('trainer').annotations;
    expect(Math.abs(plots[0].value - 4000)).toBeLessThan(50);
    expect(Math.abs(flight.gauges('trainer').altitude - 1500)).toBeLessThan(5);
    expectHealthy(flight);
  });

  it("sandbox holds its height on the game's own helpers", () => {
    const flight = mission('sandbox', { strict: true }).fly(60);
    expect(Math.abs(flight.gauges('trainer').altitude - 600)).toBeLessThan(30);
    expectHealthy(flight);
  });
});

it('furball opens with every overlay at work and a missile in the air', () => {
  const flight = mission('furball').fly(8);
  const { annotations, sensing } = flight.entity('blue1');
  expect(annotations.headingErrors).not.toEqual([]);
  expect(annotations.weights.filter(({ weight }) => weight > 0).length).toBeGreaterThan(2);
  expect(sensing.contacts.map(({ state }) => state)).toContain('locked');
  expect(flight.eventsOf('launch')).not.toEqual([]);
});

describe('in a staged fight', () => {
  const top = { anchor: { lat: -20, lon: 70 } };
  const ahead = (eastM, type = 'starter:tern') => ({
    id: 'prey',
    type,
    side: 'red',
    ai: 'lua straight',
    pos: [eastM, 3000, 0],
    speed: 170,
  });
  const behind = (ai, more = {}) => ({
    id: 'hunter',
    type: 'starter:shrike',
    ai,
    pos: [0, 3000, 0],
    ...more,
  });
  const fight = (objects, seconds) => {
    const flight = scenario({ objects, top });
    return flight.fly(seconds, () => objects.some(({ id }) => flight.entity(id).death));
  };

  it.each([0, 1, 2])('ace shoots down a target that flies straight on, from %d km farther back', (km) => {
    expect(isShotDown(fight([behind('lua ace'), ahead(2000 + 1000 * km)], 60), 'prey')).toBe(true);
  });

  it('gunfighter does so with its cannon alone', () => {
    const flight = fight([behind('lua gunfighter'), ahead(700)], 40);
    expect([flight.entity('prey').death?.cause, flight.eventsOf('launch')]).toEqual(['gun', []]);
  });

  it("a bomber's gunner hits a fighter that sits on its tail", () => {
    const flight = fight([behind('lua straight', { speed: 170 }), ahead(250, 'starter:albatross')], 10);
    const hits = flight.eventsOf('hit').filter(({ entity }) => entity === flight.entity('hunter').id);
    expect(hits.length).toBeGreaterThan(5);
  });
});

it('ace neither chases a parachute nor gives it a missile, and steers round it', () => {
  const objects = [
    { id: 'ace', type: 'starter:shrike', ai: 'lua ace', pos: [0, 3000, 0] },
    { id: 'chute', type: 'builtin:parachute', side: 'red', pos: [2500, 3000, 0] },
  ];
  const flight = scenario({ objects, rules: 'game' }).fly(15);
  expect(flight.eventsOf('contact')).not.toEqual([]);
  expect(flight.report.entities).toMatchObject([{ id: 'ace', shots: 0, hp: 100 }]);
  expect(flight.entity('chute').death).toBeNull();
  expect(new Set(flight.eventsOf('switch').map(({ to }) => to))).toEqual(
    new Set(['search', 'avoid collision']),
  );
});

describe('the built-in scripts', () => {
  const top = { anchor: { lat: -20, lon: 70 } };

  it('builtin:fighter shoots down a target that only orbits', () => {
    const objects = [
      { id: 'hunter', type: 'starter:shrike', ai: 'builtin:fighter' },
      { id: 'prey', type: 'starter:tern', ai: 'lua orbit', side: 'red', pos: [6000, 3000, 2000] },
    ];
    const flight = scenario({ objects, top, strict: true });
    flight.fly(150, () => Boolean(flight.entity('prey').death));
    expect(isShotDown(flight, 'prey')).toBe(true);
  });

  it('builtin:striker destroys one target with rockets and the next with a bomb', () => {
    const loadout = ['starter:cannon', '-', '-', 'starter:rockets', 'starter:bomb'];
    const truck = { type: 'starter:truck', side: 'red', start: 'ground' };
    const objects = [
      { id: 'striker', type: 'starter:shrike', ai: 'builtin:striker', pos: [0, 1000, 0], loadout },
      { id: 'near', ...truck, pos: [6000, 0, 500] },
      { id: 'far', ...truck, pos: [6500, 0, 900] },
    ];
    const flight = scenario({ objects, top, strict: true });
    flight.fly(150, () => Boolean(flight.entity('near').death && flight.entity('far').death));
    expect(
      flight
        .eventsOf('death')
        .map(({ cause }) => cause)
        .filter((cause) => cause !== 'spent'),
    ).toEqual(['rocket', 'bomb']);
  });
});
