import { expect, it } from 'vitest';
import { toCsv } from './curves';

it("writes a CSV in which names stay text, and a script's values keep every digit", () => {
  const columns = [
    { quantity: 'script:"x", y', label: '=cmd|', values: [123456789.25, NaN] },
    { quantity: 'channel:bank', label: 'jet', values: [Math.fround(0.1), Infinity] },
  ] as const;
  expect(toCsv(columns, 6).split('\r\n')).toEqual([
    `\uFEFFtick,time_s,"'=cmd|: ""x"", y","jet: Bank (°)"`,
    '0,0.000,123456789.25,0.1',
    '6,0.100,,',
    '',
  ]);
});
