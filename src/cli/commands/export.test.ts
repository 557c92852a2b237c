import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { manifest, pulling, soloMission } from '../../../test/pack-files';
import { command, scratchFolder } from '../../../test/terminal';
import { filesFromZip } from '../../pack';

const write = scratchFolder();
const TESTED = 'triggers: []\nexpect: [{ runs: { seconds: 0.2 } }, { no_script_error: any }]';
const SOUND = { 'missions/solo.yaml': soloMission('ai: lua pilot', TESTED), 'ai/pilot.lua': pulling(0.2) };

function pack(folder, files, options = {}) {
  for (const [path, text] of Object.entries(files)) write(`${folder}/${path}`, text);
  return dirname(write(`${folder}/manifest.toml`, manifest('mine', options)));
}

write('lib/ai/gain.lua', 'return 0.2');
const withLib = ['--pack', dirname(write('lib/manifest.toml', manifest('lib')))];
const hashOf = async (path) =>
  (await command('run', 'solo', '--pack', path, ...withLib, '--seconds', '1', '--json')).json.hash;

describe('a pack that the game cannot load', () => {
  it.each([
    ['bom', { ...SOUND, 'ai/pilot.lua': `\uFEFF${pulling(0.2)}` }],
    [
      'subfolder',
      { 'missions/solo.yaml': soloMission('ai: lua red/pilot', TESTED), 'ai/red/pilot.lua': pulling(0.2) },
    ],
    ['require', { ...SOUND, 'ai/pilot.lua': pulling('require("gain")') }],
  ])(
    'fails check and test for its %s, and its export passes and flies as a mended copy',
    async (name, files) => {
      const folder = pack(name, files, { depends: ['lib'] });
      const zip = `${folder}.zip`;
      const statuses = async (path, ...flags) =>
        (await Promise.all(['check', 'test'].map((verb) => command(verb, path, ...withLib, ...flags)))).map(
          ({ status }) => status,
        );
      expect(await statuses(folder)).toEqual([1, 1]);
      expect(await statuses(folder, '--rules', 'published')).toEqual([0, 0]);
      expect((await command('check', folder, ...withLib, '--json')).json.problems).toMatchObject([
        { severity: 'error', rule: 'script-loading', message: expect.stringContaining('sortie export') },
      ]);

      const { status, json } = await command('export', folder, '--out', zip, ...withLib, '--json');
      expect([status, json]).toMatchObject([0, { passed: true, missions: 1, tests: 1, problems: [] }]);
      expect(json.changes).not.toEqual([]);
      expect(await statuses(zip)).toEqual([0, 0]);
      expect(await hashOf(zip)).toBe(await hashOf(pack('by-hand', SOUND)));
      for (const [path, text] of Object.entries(files))
        expect(readFileSync(join(folder, path), 'utf8')).toBe(text);
    },
  );
});

describe('sortie export', () => {
  it('exits with 1 and says why, if a pack that it depends on is not given', async () => {
    const folder = pack('needy', SOUND, { depends: ['lib'] });
    const { status, out } = await command('export', folder, '--out', `${folder}.zip`);
    expect([status, out]).toEqual([
      1,
      expect.stringMatching(/has 1 problem[^]*manifest.toml:7: The pack "lib"/),
    ]);
  });

  it('leaves an earlier export out of the next, and never replaces its source', async () => {
    const zip = join(pack('inside', SOUND), 'mine.zip');
    await command('export', dirname(zip), '--out', zip);
    await command('export', dirname(zip), '--out', zip);
    expect(filesFromZip(readFileSync(zip)).paths).toEqual([
      'ai/pilot.lua',
      'manifest.toml',
      'missions/solo.yaml',
    ]);
    expect(await command('export', zip, '--out', zip)).toMatchObject({
      status: 2,
      err: expect.stringMatching(/being read/),
    });
  });
});

describe("the manual's recipe for CI", () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../docs/testing.md'), 'utf8');
  const { steps } = parse(/## In a pack's CI[^]*?```yaml\n([^]*?)```/.exec(manual)[1]).jobs.test;
  const lines = steps.flatMap(({ run }) => /^npx --no sortie (.*)/.exec(run ?? '')?.[1] ?? []);
  const artifacts = steps.at(-1).with.path.trim().split('\n');

  /** Runs each command as written, in the folder that holds the checkout. */
  async function statuses(name, files, options = {}) {
    const [before, folder] = [process.cwd(), dirname(pack(`${name}/${steps[0].with.path}`, files, options))];
    process.chdir(folder);
    try {
      const results = {};
      for (const line of lines) results[line.split(' ')[0]] = (await command(...line.split(' '))).status;
      for (const path of artifacts) expect(readFileSync(path).length, path).toBeGreaterThan(0);
      return results;
    } finally {
      process.chdir(before);
    }
  }

  it('passes a sound pack, and one whose export brings in what it borrows', async () => {
    const borrowing = { ...SOUND, 'ai/pilot.lua': `require("vector") ${pulling(0)}` };
    expect(await statuses('ci-sound', SOUND)).toEqual({ check: 0, test: 0, export: 0 });
    expect(await statuses('ci-borrowing', borrowing, { depends: ['starter'] })).toEqual({
      check: 0,
      test: 0,
      export: 0,
    });
  });

  it('fails a pack that the game cannot load, and one that works only in Sortie', async () => {
    const marked = { ...SOUND, 'ai/pilot.lua': `\uFEFF${pulling(0)}` };
    expect(await statuses('ci-marked', marked)).toMatchObject({ check: 1, test: 1 });
    const extended = { ...SOUND, 'ai/pilot.lua': `sortie.mode("cruise") ${pulling(0)}` };
    expect(await statuses('ci-extended', extended, { depends: ['starter'] })).toMatchObject({
      test: 0,
      export: 1,
    });
  });
});
