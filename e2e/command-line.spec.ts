import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { builtCommand, startOpen } from './support/command';
import { expect, test } from './support/fixture';

const MANIFEST =
  '[mod]\nname = "Mine"\nid = "mine"\nversion = "1"\nengine-api = "1.0"\npriority = 50\ndepends = ["starter"]\n';

const MISSION = `name: Mine
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152 }
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - { id: me, type: starter:tern, side: blue, pos: [0, 3000, 0], heading: 0, speed: 180, ai: lua mine }
triggers:
  - { on: timer(2), do: mission_success }
`;

const pilot = (word: string) => `print("${word}")\nfunction compute_control() return { throttle = 1 } end\n`;

test('the built command flies a duel, and an arena alike on one thread and two', async () => {
  expect(await builtCommand('run', 'duel', '--seconds', '5')).toMatchObject({ ticks: 300, errors: [] });
  const arena = (jobs: string) =>
    builtCommand('arena', 'ace', 'ace', '--runs', '2', '--seconds', '10', '--jobs', jobs);
  const alone = await arena('1');
  expect(alone.runs).toBe(2);
  expect(await arena('2')).toEqual(alone);
});

// It takes a process of its own to run out of room.
test('a full disk damages no file, and cuts no output in silence', () => {
  test.skip(process.platform === 'win32', 'It needs ulimit.');
  const cwd = test.info().outputPath('full');
  mkdirSync(cwd);
  writeFileSync(`${cwd}/old.acmi`, 'what was there');
  const run = `"${process.execPath}" "${resolve('dist/cli/sortie.js')}" run furball --seconds 1`;
  const script = `ulimit -f 1; ${run} --record old.acmi; echo $? >&2; ${run} --json > out.json; echo $? >&2`;

  const { stderr } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
  expect(stderr).toMatch(/old.acmi: file too large.\n2\n.*the output: file too large.\n2\n$/);
  expect(readFileSync(`${cwd}/old.acmi`, 'utf8')).toBe('what was there');
  expect(readdirSync(cwd)).toEqual(['old.acmi', 'out.json']);
});

test.describe('sortie open', () => {
  const opened = test.extend<{ folder: string; save(path: string, content: string): void }>({
    folder: ({ browserName: _ }, use, testInfo) => use(testInfo.outputPath('pack')),
    save: ({ folder }, use) =>
      use((path, content) => {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }),
    async baseURL({ folder, save }, use) {
      save('manifest.toml', MANIFEST);
      save('missions/mine.yaml', MISSION);
      save('ai/mine.lua', pilot('first'));
      const { url, stop } = await startOpen([folder]);
      await use(url);
      await stop();
    },
  });

  opened(
    'reruns on each save, through a broken manifest and past an edit in the page',
    { tag: '@reload' },
    async ({ sortie, page, folder, save }) => {
      const notice = (text: string) =>
        page.getByRole('region', { name: 'View', exact: true }).getByText(text);
      await sortie.visit();
      await expect(sortie.mission).toHaveValue('mine:mine');
      await expect(sortie.log).toContainText('first');
      await sortie.expectHash((await builtCommand('run', 'mine', '--pack', folder)).hash);

      const fetched: string[] = [];
      page
        .context()
        .on('request', (request) => fetched.push(new URL(request.url()).searchParams.get('path') ?? ''));
      save('ai/mine.lua', pilot('second'));
      await expect(sortie.log).toContainText('second');
      await expect(sortie.code).toContainText('second');
      expect(new Set(fetched.filter(Boolean))).toEqual(new Set(['ai/mine.lua']));

      save('manifest.toml', '[mod');
      await expect(notice('manifest.toml:1')).toBeVisible();
      save('manifest.toml', MANIFEST);
      await expect(notice('manifest.toml:1')).toBeHidden();

      await sortie.type(pilot('typed'));
      save('ai/mine.lua', pilot('third'));
      await expect(sortie.log).toContainText('typed');
      await page.getByRole('button', { name: 'Use the disk’s' }).click();
      await expect(sortie.log).toContainText('third');

      await sortie.type(pilot('kept'));
      await expect(page.getByRole('img', { name: 'Saved in this browser' })).toBeVisible();
      await page.reload();
      await expect(sortie.log).toContainText('kept');
      await page.keyboard.press('Control+S');
      await expect(notice('Wrote ai/mine.lua')).toBeVisible();
      expect(readFileSync(join(folder, 'ai/mine.lua'), 'utf8')).toBe(pilot('kept'));

      save('missions/other.yaml', MISSION);
      rmSync(join(folder, 'missions/mine.yaml'));
      await expect(sortie.mission).toHaveValue('mine:other');
    },
  );
});
