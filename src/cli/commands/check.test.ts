import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MANIFEST, pilot } from '../../../test/language';
import { basePack } from '../../../test/outside';
import { command, scratchFolder } from '../../../test/terminal';

const write = scratchFolder();

function pack(folder: string, files: Record<string, string>) {
  const paths = Object.entries({ 'manifest.toml': MANIFEST, ...files }).map(([path, text]) =>
    write(join(folder, path), text),
  );
  return dirname(paths[0]);
}

test('a missing module and a misspelt entry point are errors, with the near names', async () => {
  const folder = pack('slips', {
    'ai/instructor.lua': 'return {}',
    'ai/pupil.lua': pilot('', "require('instrutor')"),
    'ai/typo.lua': 'function compute_controls() return {} end',
  });
  const { status, out } = await command('check', folder);
  const [module, entry, tally] = out.split('\n');
  expect(status).toBe(1);
  expect(module.replace(folder, '')).toMatch(
    /^.ai.pupil\.lua:1:9: error: .*"instructor".* \[missing-module\]$/,
  );
  expect(entry).toMatch(/typo\.lua:1:10: error: .*no working controller.*'compute_control'/);
  expect(tally).toBe('mine: 2 errors, 0 warnings, 0 notes');
});

test('advice alone leaves the exit status at 0, in a zip as it is saved on Windows', async () => {
  const script = `\ufeff${pilot('print(state.pos.y < 600)', 'local spare').replaceAll('\n', '\r\n')}`;
  const files = { 'top/manifest.toml': Buffer.from(MANIFEST), 'top/AI/Low.LUA': Buffer.from(script) };
  const { status, json } = await command(
    'check',
    write('advice.zip', zipSync(files)),
    '--rules',
    'published',
    '--json',
  );
  expect(status).toBe(0);
  expect(json).toMatchObject({ pack: 'mine', errors: 0, warnings: 1 });
  expect(json.problems).toEqual(
    expect.arrayContaining([
      {
        file: 'AI/Low.LUA',
        line: 1,
        column: 7,
        severity: 'note',
        rule: 'unused',
        message: "'spare' is never used.",
      },
      expect.objectContaining({ line: 3, column: 7, severity: 'warning', rule: 'y-as-altitude' }),
    ]),
  );
});

test('faults in definitions and in the manifest are problems found', async () => {
  const definition = await command('check', pack('definition', { 'entities/a.toml': '\n[entity' }), '--json');
  expect(definition).toMatchObject({ status: 1, json: { problems: [{ file: 'entities/a.toml', line: 2 }] } });
  const manifest = await command('check', pack('manifest', { 'manifest.toml': '[mod' }), '--json');
  expect(manifest).toMatchObject({ status: 1, json: { pack: null, problems: [{ file: 'manifest.toml' }] } });
});

test('what is not a pack cannot be checked', async () => {
  const { status, err } = await command('check', dirname(write('plain/notes.txt', '')));
  expect([status, err]).toEqual([2, expect.stringContaining('not a pack')]);
});

test.skipIf(!basePack.present)('the base pack has no errors', async () => {
  expect(await command('check', basePack.path, '--json')).toMatchObject({ status: 0, json: { errors: 0 } });
});

test('notes that have no bearing on a flight are one line, unless all are asked for', async () => {
  const entity = (id: string) =>
    `[entity]\nid = "mine:${id}"\nname = "A"\ncategory = "air_vehicle"\nmax_hp = 1\ncockpit = "${id}"\n`;
  const folder = pack('looks', { 'entities/a.toml': entity('a'), 'entities/b.toml': entity('b') });
  expect((await command('check', folder)).out).toBe(
    'Notes with no bearing on a flight, which --all lists: 2 on missing textures and models.\n' +
      'mine: 0 errors, 0 warnings, 2 notes\n',
  );
  expect((await command('check', folder, '--all')).out.match(/\[missing-asset\]/g)).toHaveLength(2);
});
