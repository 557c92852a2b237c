import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { libraryWith } from '../../../../test/scenario';
import { command, scratchFolder } from '../../../../test/terminal';
import { Recording, RunRecorder, runSpec } from '../../../run';
import { CHANNEL_QUANTITIES, detailOf, namesIn } from '../../../run/recording';
import { csvOf, envelope } from './samples';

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
    csvOf(recording, CHANNEL_QUANTITIES, [1]);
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
    csvOf(recording, [...CHANNEL_QUANTITIES, ...plots, 'weights'], [1]),
  );
});
