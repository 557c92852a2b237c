import { describe, expect, it } from 'vitest';
import { expectMet } from '../test/expectations';
import { basePack } from '../test/outside';
import {
  BASE_MISSIONS,
  expectAllFly,
  expectLanded,
  flyBaseMission,
  flyCircuit,
  SMALL_JETS,
  trucksDestroyed,
} from '../test/packs/sorties';
import { scenario } from '../test/scenario';

const WINDS = [
  { heading: 250, speed: 7 },
  { heading: 0, speed: 10 },
  { heading: 110, speed: 12 },
];

it.each(['circuit', 'strike'])('%s meets its expectations', (name) => {
  expectMet(scenario({ mission: `starter:${name}` }));
});

describe.each([0, 1, 2])("under the game's rules, in strict mode, on seed %i", (seed) => {
  it.each(['circuit', 'strike'])('%s does its job, and lands unharmed', (mission) => {
    const flight = scenario({ mission, seed, strict: true }).fly();
    const { outcome, findings, entities } = flight.report;
    expect({ outcome, findings }).toEqual({ outcome: 'success', findings: [] });
    expect(entities.filter(({ side, alive }) => alive !== (side === 'blue'))).toEqual([]);
  });
});

describe.skipIf(!basePack.present)('on the base pack', () => {
  // The T-38A flies its own mission below.
  it.each(['f5e', 'f16a', 'mig21bis', 'mig29a'])('circuit lands the %s on the runway', (jet) => {
    expectLanded(flyCircuit(jet));
  });

  it('the referee passes t38a_first_flight flown by circuit, inside the default length of a run', () => {
    const flight = flyBaseMission('t38a_first_flight', 'circuit', { seconds: 600 });
    expect(flight.printed).toEqual(['airborne', 'high', 'home', 'landed']);
    // The mission's own timer is past the end of the game's headless run.
    expect(flight.report).toMatchObject({ outcome: 'success', findings: [{ kind: 'late-timer' }] });
    expect(flight.entity('player1')).toMatchObject({ hp: 100, motion: { gear: 1, onGround: true } });
  });

  it('strike destroys the three trucks of ia_gun_run', () => {
    const flight = flyBaseMission('ia_gun_run', 'strike', { seconds: 600 });
    expect(trucksDestroyed(flight)).toBe(3);
    expect(flight.report.outcome).toBe('success');
  });

  describe.each(SMALL_JETS)('circuit in the %s', (jet) => {
    it.each(WINDS)('lands in a wind of $speed m/s from $heading', (wind) => {
      expectLanded(flyCircuit(jet, { wind, seed: wind.speed }));
    });

    it('stops on the runway in strict mode, where it has no brakes', () => {
      const { flight, end } = flyCircuit(jet, { strict: true });
      expect(end.speed).toBeLessThan(1);
      expect(Math.abs(end.eastM)).toBeLessThan(1250);
      expect(Math.abs(end.northM)).toBeLessThan(22.5);
      expect(flight.eventsOf('hit')).toEqual([]);
    });
  });

  it('strike destroys the three trucks of ia_gun_run on at least 7 of 10 seeds', () => {
    const seeds = Array.from({ length: 10 }, (_, seed) => seed);
    const won = seeds.filter(
      (seed) => trucksDestroyed(flyBaseMission('ia_gun_run', 'strike', { seed, seconds: 600 })) === 3,
    );
    console.log(`strike: ${won.length} of ${seeds.length} seeds`);
    expect(won.length).toBeGreaterThanOrEqual(7);
  });

  it('strike flies f5e_gunnery from the runway, and back to it', () => {
    expect(flyBaseMission('f5e_gunnery', 'strike').printed).toEqual([
      'airborne',
      'cleared',
      'no targets left',
      'landed',
    ]);
  });

  it.each(BASE_MISSIONS)('%s runs its length with no script error, and every aircraft flies', (mission) => {
    expectAllFly(mission, 70);
    expectAllFly(mission, 600);
  });
});
