import { expect, it } from 'vitest';
import { envelope, toCsv } from './samples';

it('keeps a one-tick spike, the order of extremes and gaps at any zoom', () => {
  const values = Float32Array.of(0, 9, 0, 5, -5, 0, NaN, NaN, NaN, 1);
  expect(envelope(values, 0, 3, 5)).toEqual([0, 9, 5, -5, null, null, 1, 1, null, null]);
});

it('writes a CSV in which names stay text', () => {
  const columns = [
    { name: '=cmd|"x", y', values: Float32Array.of(0.1, NaN) },
    { name: 'Bank (°)', values: Float32Array.of(-3, Infinity) },
  ];
  expect(toCsv(columns, 6).split('\r\n')).toEqual([
    `tick,time_s,"'=cmd|""x"", y","Bank (°)"`,
    '0,0.000,0.1,-3',
    '6,0.100,,',
    '',
  ]);
});
