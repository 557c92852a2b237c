import { expect, it } from 'vitest';
import { holds, rowsOf } from './rows';

it('lists folders before files, and only what is expanded', () => {
  const texts = { 'a.toml': '', 'ai/z.lua': '', 'ai/lib/b.lua': '', 'missions/m.yaml': '' };
  const rows = rowsOf(
    [
      { id: 'p', texts },
      { id: 'q', texts },
    ],
    (key) => ['p/', 'p/ai/'].includes(key),
  );
  expect(rows.map(({ depth, name }) => ' '.repeat(depth) + name)).toEqual([
    'p',
    ' ai',
    '  lib',
    '  z.lua',
    ' missions',
    ' a.toml',
    'q',
  ]);
});

it('gathers the files of a crowded folder by their first word', () => {
  const names = [
    'ace_up',
    'ace',
    'ace_down',
    'aces',
    'two_a',
    'two_b',
    ...[...'abcdefg'].map((x) => `mode_${x}`),
  ];
  const texts = Object.fromEntries(names.map((name) => [`${name}.lua`, '']));
  const rows = rowsOf([{ id: 'p', texts }], (key) => holds(key, 'p/ace_up.lua'));
  expect(rows.map(({ depth, name }) => ' '.repeat(depth) + name)).toEqual([
    'p',
    ' ace*',
    '  ace.lua',
    '  ace_down.lua',
    '  ace_up.lua',
    ' aces.lua',
    ' mode*',
    ' two_a.lua',
    ' two_b.lua',
  ]);
  expect(holds('p/ace*', 'p/aces.lua')).toBe(false);
  expect(holds('p/ace*', 'p/ai/ace.lua')).toBe(false);
});
