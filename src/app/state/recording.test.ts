import { expect, it } from 'vitest';
import { stage } from '../../../test/scenario';
import { Recording, RunRecorder } from '../../run';
import { eventsOf, latestAt } from './recording';
import { clock, figure } from './wording';

it('keeps up with a recording that grows, and forgets a future that an input discards', () => {
  const lua = 'function compute_control(_, tick) print(tick, sortie.param("p", 0, 0, 9)) return {} end';
  const { library, spec } = stage({ objects: [{ lua }] });
  const recorder = new RunRecorder(library, spec);
  const recording = new Recording(recorder.header);
  const printedAfter = (ticks) => {
    recorder.advance(ticks);
    recording.apply(recorder.takeUpdate());
    return eventsOf(recording, 'log').flatMap(({ level, text }) =>
      level === 'print' ? [text.split('\t').map(Number)] : [],
    );
  };
  expect(printedAfter(2)).toEqual([
    [0, 0],
    [1, 0],
  ]);
  expect(printedAfter(1)).toHaveLength(3);
  recorder.input(1, { kind: 'param', name: 'p', value: 7 });
  expect(printedAfter(2)).toEqual([
    [0, 0],
    [1, 7],
    [2, 7],
  ]);
  expect(latestAt(eventsOf(recording, 'log'), 1.9).tick).toBe(1);
});

it('writes times and figures', () => {
  expect([clock(0), clock(3599), clock(3600), clock(3930.9), clock(3599, 0)]).toEqual([
    '0:00.00',
    '0:59.98',
    '1:00.00',
    '1:05.50',
    '0:59',
  ]);
  expect([figure(-0.04, 1), figure(-2.5, 1), figure(NaN)]).toEqual(['0.0', '−2.5', '–']);
});
