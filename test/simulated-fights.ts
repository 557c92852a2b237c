// Fights that are decided by dice, for checking statistics on far more of them than could be flown.
import { noise } from '../src/math';
import { compare, fightComparison, pooledRunner, runSpec } from '../src/run';

export const TEAMS = [['blue'], ['red']];

export const roll = (salt, ...keys) => (noise(salt, keys[0], keys[1] ?? 0, keys[2] ?? 0) + 1) / 2;

/** `winnerOf` gives the team that wins a spec, or null. */
export function diceRunner(winnerOf, valuesOf = () => ({})) {
  return {
    async fight(spec) {
      const winner = winnerOf(spec);
      const deaths = [0, 1].map((team) => (winner === 1 - team ? ['gun'] : []));
      const hash = JSON.stringify([spec.ai, spec.seed]);
      return {
        winner,
        end: 'kill',
        ticks: 1,
        deaths,
        errors: [null, null],
        health: [1, 1],
        debrief: [],
        values: valuesOf(spec),
        hash,
      };
    },
  };
}

/**
 * The new version wins with this `chance`: against the old one or, with `opponent`, against one that the old beats
 * with the chance `old`. On the share `startDecides` of starts one side wins, whoever flies it.
 */
export function simulatedComparison({
  chance = 0.5,
  old = 0.5,
  opponent = false,
  startDecides = 0,
  salt = 0,
  ...terms
}) {
  const runner = diceRunner(({ ai, start }) => {
    if (roll(salt, start, 0) < startDecides) return Number(roll(salt, start, 1) < 0.5);
    const version = Object.values(ai).includes('new') ? 'new' : 'old';
    const team = ai.blue === version ? 0 : 1;
    return roll(salt, start, 2 + team, version === 'new' ? 1 : 0) < (version === 'new' ? chance : old)
      ? team
      : 1 - team;
  });
  const [before, after, enemy] = ['old', 'new', 'enemy'].map((line) => ({ name: line, line }));
  const planned = fightComparison(
    runSpec('duel'),
    TEAMS,
    { old: before, new: after },
    opponent ? [enemy] : [],
  );
  const comparison = { ...planned, ...terms };
  return {
    runner,
    comparison,
    run: (jobs = 1) => compare(pooledRunner(Array(jobs).fill(runner)), comparison),
  };
}
