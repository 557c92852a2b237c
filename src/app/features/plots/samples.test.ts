import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { libraryWith } from '../../../../test/scenario';
import { command, scratchFolder } from '../../../../test/terminal';
import { record } from '../../../../test/viewing';
import { Recording, RunRecorder, runSpec } from '../../../run';
import { CHANNEL_QUANTITIES, detailOf, namesIn } from '../../../run/recording';
import { roughFigure } from '../../state/wording';
import { axisLabels, csvOf, envelope, lonePoints } from './samples';

const write = scratchFolder();

it('keeps a one-tick spike, the order of extremes and gaps at any zoom', () => {
  const values = Float32Array.of(0, 9, 0, 5, -5, 0, NaN, NaN, NaN, 1);
  expect(envelope(values, 0, 3, 5)).toEqual([0, 9, 5, -5, null, null, 1, 1, null, null]);
});

it('saves the very CSV that the command line writes', async () => {
  const recorder = new RunRecorder(libraryWith(), runSpec('duel', { seconds: 3 }));
  const recording = new Recording(recorder.header);
  // As on the page, the recording comes in pieces, and is plotted as it does.
  while (!recorder.done) {
    recorder.advance(50);
    recording.apply(recorder.takeUpdate());
    csvOf(recording, null, CHANNEL_QUANTITIES, [1]);
  }
  const plots = namesIn(recording, 1, 'plots').map((name) => `script:${name}` as const);
  const channels = CHANNEL_QUANTITIES.map(detailOf).join().replace('damageLevel', 'damage_level');
  const file = write('duel.csv', '');
  await command(
    'run',
    'duel',
    '--seconds',
    '3',
    '--csv',
    file,
    '--of',
    'red',
    '--values',
    `${channels},plots,weights`,
  );
  expect(plots).not.toEqual([]);
  expect(readFileSync(file, 'utf8')).toBe(
    csvOf(recording, null, [...CHANNEL_QUANTITIES, ...plots, 'weights'], [1]),
  );
});

it('offers, marks and exports a value that was written on two ticks, exactly and with its ghost', () => {
  const flown = (value: number, ticks: number) => {
    const lua = `function compute_control(_, tick) if tick == 7 or tick == 11 then sortie.plot("rare", ${value}) end return {} end`;
    return record({ objects: [{ id: 'me', lua }] }, ticks).recording;
  };
  const [recording, ghost] = [flown(123457089, 12), flown(0.0004, 20)];
  expect(namesIn(recording, 0, 'plots')).toEqual(['rare']);
  const rows = csvOf(recording, ghost, ['script:rare'], [0]).trim().split('\r\n');
  expect([rows[0], rows[8], rows.length]).toEqual([
    'tick,time_s,"me: rare","me before: rare"',
    '7,0.117,123457089,0.0004',
    21,
  ]);
  expect(lonePoints([1, 1, null, null, 2, 2, 3, 3])).toEqual([0, 1]);
});

it('writes tiny and huge values legibly', () => {
  expect([0.0004, -1.5e-9, 123457089, 0.25].map(roughFigure)).toEqual([
    '0.0004',
    '−1.5e−9',
    '123457089',
    '0.250',
  ]);
  expect(axisLabels([0.0002, 0.0004, 0.0006000000000000001], 0.0002)).toEqual(['0.0002', '0.0004', '0.0006']);
  expect(axisLabels([123457088, 123457090], 2)).toEqual(['123457088', '123457090']);
  expect(axisLabels([0, 5e12], 5e12)).toEqual(['0', '5e12']);
  expect(axisLabels([-1000, 2000], 1000)).toEqual(['−1,000', '2,000']);
});
