// The starter pack's longer missions, each flown once from start to end.
import { describe, expect, it } from 'vitest';
import { distance } from '../src/math';
import { basePack } from '../test/outside';
import { BASE_FIGHTS, expectHealthy, flyBaseFight, flyDuel, isShotDown } from '../test/packs/fights';
import { loadBasePack, scenario } from '../test/scenario';

const mission = (name, more = {}) => scenario({ mission: `starter:${name}`, ...more });
const apart = (flight, a, b) => distance(flight.entity(a).position, flight.entity(b).position);
const hitsOn = (flight, name) =>
  flight.eventsOf('hit').filter(({ entity }) => entity === flight.entity(name).id);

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
  expect(Math.abs(flight.gauges('interceptor').heading - flight.gauges('intruder').heading)).toBeLessThan(5);
  expectHealthy(flight);
});

describe('the fights', () => {
  it('duel ends in a kill', () => {
    const { flight, winner } = flyDuel(0);
    expect(winner).not.toBeNull();
    expectHealthy(flight);
  });

  it('furball is won by its first pilot', () => {
    const flight = mission('furball').fly();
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
