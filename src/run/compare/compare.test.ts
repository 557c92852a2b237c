import { describe, expect, it } from 'vitest';
import { simulatedComparison } from '../../../test/simulated-fights';
import { comparisonSummaryOf, flipsOf, flyComparisonShard, judgeRounds } from '..';
import { SequentialMean } from './sequential-test';

describe('a comparison', () => {
  it.each([
    ['each other', 0.02, false, 'worse'],
    ['each other', 0.98, false, 'better'],
    ['an opponent', 0, true, 'worse'],
  ])('against %s, with a chance of %d, is soon over', async (_, chance, opponent, verdict) => {
    const result = await simulatedComparison({ chance, old: 0.9, opponent }).run();
    expect(result.verdict).toBe(verdict);
    expect(2 * result.rounds.length).toBeLessThanOrEqual(40);
  });

  it('gives the same result on any number of jobs, and in shards', async () => {
    const { run, runner, comparison } = simulatedComparison({ chance: 0.75, opponent: true, maxFights: 400 });
    const whole = await run(1);
    const shards = await Promise.all(
      [2, 1, 3].map((index) => flyComparisonShard(runner, comparison, { index, count: 3 })),
    );
    expect([await run(5), judgeRounds(comparison, shards.flat())]).toEqual([whole, whole]);
  });

  it('is the same, and not undecided, when only the start decides who wins', async () => {
    const { run, comparison } = simulatedComparison({ startDecides: 1 });
    const result = await run();
    expect([result.identical, flipsOf(comparison, result)]).toEqual([false, []]);
    expect(comparisonSummaryOf(comparison, result).join(' ')).toMatch(
      /^same: .*within the margin of 10 points/,
    );
  });

  it('is undecided when it runs out of fights', async () => {
    expect((await simulatedComparison({ chance: 1, maxFights: 6 }).run()).verdict).toBe('undecided');
  });

  it('ends with the error of a flight that cannot be flown', async () => {
    const { run, runner } = simulatedComparison({});
    const { fight } = runner;
    runner.fight = (spec, teams) => (spec.start === 3 ? Promise.reject(new Error('no')) : fight(spec, teams));
    await expect(run(2)).rejects.toThrow('no');
  });
});

it('narrows the interval of a mean around it, and never to nothing', () => {
  const mean = new SequentialMean();
  const widths = [20, 180].map((more) => {
    for (let count = 0; count < more; count++) mean.add([1, 0, 0, 0][count % 4]);
    const { value, low, high } = mean.estimate;
    expect([value, low < 0.25, high > 0.25]).toEqual([0.25, true, true]);
    return high - low;
  });
  expect(widths[1]).toBeLessThan(widths[0] / 3);
});
