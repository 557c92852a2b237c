import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { command, scratchFolder } from '../test/terminal';

const write = scratchFolder();

it('mends an ace that hardly pulls or dodges, and compare confirms it on fresh starts', async () => {
  const poor = readFileSync('packs/starter/ai/ace.lua', 'utf8')
    .replace('"g limit", 7.3', '"g limit", 2.5')
    .replace('"caution", 1', '"caution", 0');
  const [before, after] = [write('before/pilot.lua', poor), write('after/pilot.lua', poor)];
  const common = ['--against', 'builtin:fighter', '--seconds', '120', '--jobs', '1', '--json'];
  const { json: tuned } = await command('tune', after, '--rounds', '2', '--runs', '4', '--write', ...common);
  const { json: compared } = await command('compare', before, after, ...common);
  console.log(JSON.stringify({ start: tuned.start, best: tuned.best }), compared.summary);
  expect([tuned.clearly_better, compared.verdict]).toEqual([true, 'better']);
});
