// Fights of the starter pack, shared by the tests and the soak runs.
import { expect } from 'vitest';
import { expectMet } from '../expectations';
import { type Flight, loadBasePack, scenario } from '../scenario';

export const BASE_AIRCRAFT = ['b1b', 'f16a', 'f5e', 'mig21bis', 'mig29a', 't38a'].map(
  (name) => `fl-base:${name}`,
);

/** The base pack's air-to-air missions, with the player's slot and its enemy. */
export const BASE_FIGHTS = [
  { mission: 'ia_dogfight', player: 'player1', bandit: 'bandit1' },
  { mission: 'mig29a_bvr', player: 'viper1', bandit: 'fulcrum1' },
];

export function isShotDown(flight: Flight, name: string) {
  const { cause, by } = flight.entity(name).death ?? {};
  return cause === 'gun' || cause === 'missile' || (cause === 'ejected' && by !== null);
}

export function hitTheGround(flight: Flight) {
  return [...flight.eventsOf('hit'), ...flight.eventsOf('death')].some(({ cause }) => cause === 'terrain');
}

export function expectHealthy(flight: Flight) {
  expectMet(flight);
  expect(flight.report.findings).toEqual([]);
  expect(flight.eventsOf('log').filter(({ level }) => level !== 'print')).toEqual([]);
  expect(hitTheGround(flight)).toBe(false);
}

/** Flies `duel` to its first death, for three minutes at most. The winner is one who shot the other down and lived. */
export function flyDuel(seed: number) {
  const flight = scenario({ mission: 'starter:duel', seed });
  const [blue, red] = [flight.entity('blue'), flight.entity('red')];
  flight.fly(180, () => Boolean(blue.death ?? red.death));
  const winner =
    isShotDown(flight, 'red') && !blue.death
      ? 'blue'
      : isShotDown(flight, 'blue') && !red.death
        ? 'red'
        : null;
  return { flight, winner };
}

/** `ace` in the player's slot against `builtin:fighter`, in strict mode. */
export function flyBaseFight({ mission, player, bandit }: (typeof BASE_FIGHTS)[number], seed: number) {
  const ai = { [player]: 'lua starter:ace', [bandit]: 'builtin:fighter' };
  const flight = scenario({ mission, seed, ai, strict: true, packs: [loadBasePack()] }).fly();
  return { flight, won: isShotDown(flight, bandit) && flight.report.outcome === 'success' };
}
