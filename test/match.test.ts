// A referee's result: from the script to the report and an expectation.
import { expect, it } from 'vitest';
import { planOf } from '../src/run';
import { describeMatch } from '../src/sim';
import { scenario, stage } from './scenario';

const refereed = (call, expectations = []) => ({
  objects: [{ lua: `function compute_control(_, tick) if tick == 5 then ${call} end return {} end` }],
  top: { expect: expectations },
});
const RED_WINS = 'world.score_objective(1, 1) sortie.declare_winner("red", { red = 3 })';

it('ends the run with the winner and every score, and the first ending stands', () => {
  const flight = scenario(
    refereed(`${RED_WINS} sortie.declare_winner("blue") world.mission_failure()`),
  ).fly();
  const match = {
    winner: 'red',
    scores: [
      { side: 'blue', score: 1 },
      { side: 'red', score: 3 },
    ],
  };
  expect(flight.report).toMatchObject({ outcome: 'success', ticks: 6, match });
  expect(flight.eventsOf('outcome')).toMatchObject([{ match }]);
  expect(flight.run.fork().status().match).toEqual(match);
});

it.each([
  ['red', { blue: 1, red: 2 }, 'red wins 2 to 1'],
  [null, { blue: 1, red: 1 }, 'a draw, 1 to 1'],
  ['gold', { blue: 0, red: 2.004, gold: 3 }, 'gold wins with 3 (red 2, blue 0)'],
  [null, { blue: 0, red: 2, gold: 2 }, 'a draw (red 2, gold 2, blue 0)'],
])('puts a win for %s in words', (winner, scores, text) => {
  expect(
    describeMatch({ winner, scores: Object.entries(scores).map(([side, score]) => ({ side, score })) }),
  ).toBe(text);
});

it.each([
  [RED_WINS, 'pass fail pass fail pass fail'],
  ['sortie.declare_winner()', 'fail fail fail pass fail fail'],
  ['world.mission_success()', 'fail fail fail fail fail fail'],
])('judges `winner` after %s', (call, statuses) => {
  const wanted = [
    ...['red', 'blue', 'any', 'none'].map((winner) => ({ winner })),
    ...[2, 3].map((margin) => ({ winner: 'red', margin })),
  ];
  const { verdicts } = scenario(refereed(call, wanted)).fly().run;
  expect(verdicts.map(({ status }) => status).join(' ')).toBe(statuses);
});

it('refuses to expect a win of a side that is not there', () => {
  const { library } = stage(refereed('', [{ winner: 'reed' }]));
  const { def } = library.missions.find(({ id }) => id === 'scene');
  expect(planOf(library, def).problems).toMatchObject([
    { message: expect.stringMatching(/no side "reed".*red/) },
  ]);
});
