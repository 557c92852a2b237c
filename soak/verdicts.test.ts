// The statistics of compare and the arena, on simulated results. docs/arena.md gives the method.
import { describe, expect, it } from 'vitest';
import { fightAll, pairingsOf, runSpec, standingsOf, summaryOf } from '../src/run';
import { diceRunner, roll, TEAMS, simulatedComparison } from '../test/simulated-fights';

const TIMES = 200;

async function repeat(terms) {
  const results = [];
  for (let salt = 0; salt < TIMES; salt++)
    results.push(await simulatedComparison({ ...terms, salt: 7919 * salt }).run());
  const fights = results.map(({ rounds }) => 2 * rounds.length).sort((a, b) => a - b);
  const share = (...verdicts) => results.filter(({ verdict }) => verdicts.includes(verdict)).length / TIMES;
  const shares = ['better', 'worse', 'same', 'undecided'].map((verdict) => `${verdict} ${share(verdict)}`);
  console.log(
    JSON.stringify(terms),
    shares.join(', '),
    `fights: median ${fights[TIMES / 2]}, most ${fights.at(-1)}`,
  );
  return { share, within: (most) => fights.filter((count) => count <= most).length / TIMES };
}

describe.each([false, true])('200 comparisons, against an opponent: %s', (opponent) => {
  it.each([0, 0.5])(
    'of equals seldom say better or worse, when the start decides %d of fights',
    async (startDecides) => {
      expect((await repeat({ opponent, startDecides })).share('better', 'worse')).toBeLessThanOrEqual(0.05);
    },
  );

  it('find a true 60% against 50%', async () => {
    expect((await repeat({ opponent, chance: 0.6 })).share('better')).toBeGreaterThanOrEqual(0.8);
  });

  it('call an obvious loss within 40 fights', async () => {
    const { share, within } = await repeat({ opponent, chance: 0.05, old: 0.9 });
    expect(share('worse')).toBe(1);
    expect(within(40)).toBeGreaterThanOrEqual(0.95);
  });
});

describe('200 tournaments', () => {
  const contestants = ['a', 'b'].map((line) => ({ name: line, line }));
  const variables = Array.from({ length: 12 }, (_, n) => ({
    id: `${n}`,
    kind: 'wind',
    subject: `${n}`,
    other: null,
    subjects: [],
    others: [],
    written: 3,
  }));

  async function fightsOf(salt, runs, winnerOf) {
    const valuesOf = ({ start }) =>
      Object.fromEntries(variables.map(({ id }, n) => [id, 10 * roll(salt, start, n, 9)]));
    const tournament = { spec: runSpec('duel'), teams: TEAMS, contestants, runs };
    return fightAll(diceRunner(winnerOf, valuesOf), tournament, pairingsOf(tournament));
  }

  const teamOfA = ({ ai }) => (ai.blue === 'a' ? 0 : 1);
  const KINDS = {
    'are independent': (salt, spec) => (roll(salt, spec.start, teamOfA(spec)) < 0.5 ? 0 : 1),
    'go to the same pilot': (salt, spec) =>
      roll(salt, spec.start) < 0.5 ? teamOfA(spec) : 1 - teamOfA(spec),
    'mostly go to the same side': (salt, spec) =>
      Number(roll(salt, spec.start, roll(salt, spec.start, 5) < 0.7 ? 2 : teamOfA(spec)) < 0.5),
  };

  it.each(Object.keys(KINDS))(
    'whose pairs of fights %s cover the true rate, and invent no weak spot',
    async (kind) => {
      let [covered, invented] = [0, 0];
      for (let time = 0; time < TIMES; time++) {
        const salt = 7919 * time;
        const fights = await fightsOf(salt, 40, (spec) => KINDS[kind](salt, spec));
        const [{ winRate }] = standingsOf(['a', 'b'], fights);
        covered += Number(winRate.low <= 0.5 && winRate.high >= 0.5);
        invented += Number(
          summaryOf(['a', 'b'], { teams: TEAMS, variables }, fights).join().includes(' when '),
        );
      }
      console.log(kind, { covered, invented });
      // 95% and 5%, less and more two standard errors.
      expect(covered).toBeGreaterThanOrEqual(184);
      expect(invented).toBeLessThanOrEqual(16);
    },
  );
});
