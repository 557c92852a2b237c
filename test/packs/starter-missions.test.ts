import { describe, expect, it } from 'vitest';
import { distance } from '../../src/math';
import { expectMet } from '../expectations';
import { basePack } from '../outside';
import { loadBasePack, scenario } from '../scenario';
import { BASE_FIGHTS, flyBaseFight, flyDuel, hitTheGround, isShotDown } from './fights';

const mission = (name, more = {}) => scenario({ mission: `starter:${name}`, ...more });
const apart = (flight, a, b) => distance(flight.entity(a).position, flight.entity(b).position);
const hitsOn = (flight, name) =>
  flight.eventsOf('hit').filter(({ entity }) => entity === flight.entity(name).id);

function expectHealthy(flight) {
  expectMet(flight);
  expect(flight.report.findings).toEqual([]);
  expect(flight.eventsOf('log').filter(({ level }) => level !== 'print')).toEqual([]);
  expect(hitTheGround(flight)).toBe(false);
}

describe('the flying missions', () => {
  it('orbit circles at its height, and follows its slider', () => {
    const flight = mission('orbit', { params: { 'orbit radius (m)': 4000 } }).fly(60);
    const { plots } = flight.entity('trainer').annotations;
    expect(Math.abs(plots[0].value - 4000)).toBeLessThan(50);
    expect(Math.abs(flight.gauges('trainer').altitude - 1500)).toBeLessThan(5);
    expectHealthy(flight);
  });

  it('waypoint passes its points in order', () => {
    const flight = mission('waypoint').fly(240);
    expect(flight.printed.slice(0, 4)).toEqual([1, 2, 3, 4].map((number) => `passed point ${number}`));
    expectHealthy(flight);
  });

  it('formation joins up, one wingman on each side, and stays through a turn', () => {
    const flight = mission('formation').fly(50);
    let [nearest, furthest] = [Infinity, 0];
    flight.fly(30, () => {
      nearest = Math.min(nearest, apart(flight, 'left', 'right'));
      furthest = Math.max(furthest, apart(flight, 'left', 'leader'), apart(flight, 'right', 'leader'));
    });
    expect(flight.printed).toContain('passed point 1');
    expect(nearest).toBeGreaterThan(60);
    expect(furthest).toBeLessThan(160);
    expectHealthy(flight);
  });

  it('intercept ends up shadowing the intruder', () => {
    const flight = mission('intercept').fly(110);
    expect(Math.abs(apart(flight, 'interceptor', 'intruder') - 400)).toBeLessThan(50);
    expect(Math.abs(flight.gauges('interceptor').heading - flight.gauges('intruder').heading)).toBeLessThan(
      5,
    );
    expectHealthy(flight);
  });

  it("sandbox holds its height on the game's own helpers", () => {
    const flight = mission('sandbox', { strict: true }).fly(60);
    expect(Math.abs(flight.gauges('trainer').altitude - 600)).toBeLessThan(30);
    expectHealthy(flight);
  });
});

describe('the fights', () => {
  it('duel ends in a kill', () => {
    const { flight, winner } = flyDuel(0);
    expect(winner).not.toBeNull();
    expectHealthy(flight);
  });

  it('furball opens with every overlay at work and a missile in the air, and its first pilot wins', () => {
    const flight = mission('furball').fly(8);
    const { annotations, sensing } = flight.entity('blue1');
    expect(annotations.headingErrors).not.toEqual([]);
    expect(annotations.weights.filter(({ weight }) => weight > 0).length).toBeGreaterThan(2);
    expect(sensing.contacts.map(({ state }) => state)).toContain('locked');
    expect(flight.eventsOf('launch')).not.toEqual([]);

    flight.fly();
    expect(flight.report.outcome).toBe('success');
    expect(flight.entity('blue1').death).toBeNull();
    expectHealthy(flight);
  });

  it('guns is settled by cannon alone', () => {
    const flight = mission('guns').fly(180);
    expect(flight.eventsOf('launch')).toEqual([]);
    expect(flight.eventsOf('death').map(({ cause }) => cause)).toEqual(['gun']);
    expectHealthy(flight);
  });

  it('night ends in a kill', () => {
    const flight = mission('night').fly(180);
    expect(isShotDown(flight, 'blue') || isShotDown(flight, 'red')).toBe(true);
    expectHealthy(flight);
  });

  it('in bombers the gunners hit their pursuers, and a bomber falls', () => {
    const flight = mission('bombers').fly();
    const gunnery = [...hitsOn(flight, 'blue1'), ...hitsOn(flight, 'blue2')].filter(
      ({ cause }) => cause === 'gun',
    );
    expect(gunnery.length).toBeGreaterThan(5);
    expect(isShotDown(flight, 'bomber1') || isShotDown(flight, 'bomber2')).toBe(true);
    expectHealthy(flight);
  });

  it('bombers that are left alone destroy the depot', () => {
    const flight = mission('bombers', { ai: { blue1: 'lua starter:orbit', blue2: 'lua starter:orbit' } }).fly(
      130,
    );
    expect(flight.entity('depot').death?.cause).toBe('bomb');
  });

  it('in sam_strike the site fires, and is destroyed', () => {
    const flight = mission('sam_strike').fly();
    expect(flight.eventsOf('launch').map(({ weapon }) => weapon)).toContain('starter:pike');
    expect(flight.report.outcome).toBe('success');
    expectHealthy(flight);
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

describe.skipIf(!basePack.present)('on the base pack', () => {
  it.each(BASE_FIGHTS)('ace beats builtin:fighter in $mission', (fight) => {
    expect(flyBaseFight(fight, 0).won).toBe(true);
  });

  it('ia_dogfight is fought out with ace on both aircraft', () => {
    const ai = { player1: 'lua starter:ace', bandit1: 'lua starter:ace' };
    const flight = scenario({ mission: 'ia_dogfight', ai, packs: [loadBasePack()] }).fly();
    expect(isShotDown(flight, 'player1') || isShotDown(flight, 'bandit1')).toBe(true);
    expect(flight.report.entities.map((entity) => entity.script_errors)).toEqual([0, 0]);
  });
});
