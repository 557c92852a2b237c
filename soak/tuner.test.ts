import { expect, it } from 'vitest';
import { command } from '../test/terminal';

it('turns an ace that hardly pulls or dodges into one that wins clearly more often', async () => {
  const poor = ['--param', 'g limit=2.5', '--param', 'caution=0'];
  const { json } = await command(
    'tune',
    'ace',
    '--against',
    'builtin:fighter',
    ...poor,
    '--rounds',
    '2',
    '--runs',
    '2',
    '--confirm',
    '20',
    '--seconds',
    '120',
    '--jobs',
    '1',
    '--json',
  );
  console.log(JSON.stringify({ start: json.start, best: json.best }));
  expect(json.clearly_better).toBe(true);
});
