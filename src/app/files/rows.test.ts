import { expect, it } from 'vitest';
import { rowsOf } from './rows';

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
