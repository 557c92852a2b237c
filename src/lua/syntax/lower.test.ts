import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedPrograms } from '../../../test/lua-sources';
import { compile } from '../vm/compile';
import { Lines } from './lines';
import { lower } from './lower';

const lineCount = (text: string) => new Lines(text).lineAt(text.length);

test('whatever parses is lowered to as many lines, and fengari compiles it', () => {
  const sources = fc.sample(damagedPrograms, { seed: 3, numRuns: 1500 });
  const accepted = sources.flatMap((source) => {
    const lowered = lower(source);
    return lowered.ok ? { source, code: lowered.code } : [];
  });
  expect(accepted.length).toBeGreaterThan(150);
  expect(accepted.filter(({ source, code }) => lineCount(source) !== lineCount(code))).toEqual([]);
  expect(accepted.filter(({ source }) => !compile(source, 'lowered').ok)).toEqual([]);
});

test('plain Lua 5.3 is left as it is', () => {
  const source = 'local a = ... -- note\r\nfor k in pairs(a) do goto on ::on:: end return "\\x41"';
  expect(lower(source)).toMatchObject({ ok: true, code: source });
});
