import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { manifest, pulling, soloMission } from '../../../test/pack-files';
import { command, scratchFolder } from '../../../test/terminal';
import { writeFile, writeFiles } from '../io/file';

const write = scratchFolder();
const BRIEF = ['--seconds', '0.2'];

function pack(id, files, options = {}) {
  for (const [path, text] of Object.entries(files)) write(`${id}/${path}`, text);
  return dirname(write(`${id}/manifest.toml`, manifest(id, options)));
}

describe('two forks of one pack', () => {
  const fork = (id, hp, options = {}) =>
    pack(
      id,
      {
        'ai/ace.lua': `print("${id}") ${pulling(0)}`,
        'entities/jet.toml': `[entity]\nid = "fork:jet"\nname = "Jet"\ncategory = "air_vehicle"\nmax_hp = ${hp}`,
        'missions/solo.yaml': soloMission('ai: lua ace', undefined, 'fork:jet'),
      },
      options,
    );
  const [a, b] = [fork('a', 100), fork('b', 200)];
  async function flown(mission, packs, ...flags) {
    const loading = packs.flatMap((path) => ['--pack', path]);
    const { json } = await command('run', mission, ...loading, ...flags, ...BRIEF, '--json');
    return [json.entities[0].hp, ...json.log.map(({ text }) => text).sort()];
  }

  it('each fly their own files, in either order and when a person names the script', async () => {
    expect(await flown('a:solo', [a, b])).toEqual([100, 'a']);
    expect(await flown('b:solo', [b, a])).toEqual([200, 'b']);
    expect(await flown('a:solo', [a, b], '--ai', 'me=ace')).toEqual([100, 'a']);
  });

  it('say when a higher priority hides a file that differs and would have flown', async () => {
    const high = fork('high', 300, { priority: 70 });
    const because = 'because its priority is higher (70 to 60).';
    const entity = `high/entities/jet.toml is used in place of a/entities/jet.toml, ${because}`;
    const script = `high/ai/ace.lua is used in place of a/ai/ace.lua, ${because}`;
    expect(await flown('a:solo', [high, a])).toEqual([300, 'high', script, entity]);
    expect(await flown('a:solo', [high, a], '--ai', 'me=immelmann')).toEqual([300, entity]);
    expect(await flown('high:solo', [high, a])).toEqual([300, 'high']);
    expect(await flown('a:solo', [fork('same', 100, { priority: 70 }), a])).toHaveLength(3);
  });

  it("say when one hides a bundled pack's file, unless it belongs to a group", async () => {
    const mine = pack('mine', { 'missions/solo.yaml': soloMission('ai: lua ace') }, { depends: ['starter'] });
    expect((await flown('mine:solo', [mine, a])).join()).toMatch(
      /a\/ai\/ace.lua is used in place of starter/,
    );
    const kept = fork('kept', 300, { priority: 99, rest: '[sortie]\ngroup = "link"' });
    expect(await flown('mine:solo', [mine, kept])).toEqual(await flown('mine:solo', [mine]));
    expect(await flown('a:solo', [a, kept], '--ai', 'me=ace')).toEqual([100, 'a']);
    expect(await flown('kept:solo', [a, kept])).toEqual([300, 'kept']);
  });

  it('leave a version 1 replay, in which the later pack won, as it was flown', async () => {
    const replay = join(import.meta.dirname, '../../../test/fixtures/replay-v1-forks.sortie');
    const { json } = await command('replay', replay, '--pack', a, '--pack', b, '--json');
    expect(json).toMatchObject({ verified: true, hash: '460eddcaa790ccd2', entities: [{ hp: 200 }] });
  });

  it('are refused if they have one id', async () => {
    const twin = dirname(write('twin/manifest.toml', manifest('a')));
    const { status, err } = await command('run', 'solo', '--pack', a, '--pack', twin);
    expect([status, err]).toEqual([2, expect.stringMatching(/both have the id "a"/)]);
  });
});

describe('a mission that lacks something', () => {
  it.each([
    ['a script', soloMission('ai: lua absent'), '1 of 1 alive'],
    ['a controller', soloMission('ai: loiterr'), '1 of 1 alive'],
    ['a type', soloMission('ai: loiter', undefined, 'no:jet'), '0 of 0 alive'],
  ])('exits with 1 for want of %s', async (_, text, count) => {
    const { status, out } = await command('run', write('lacking.yaml', text), ...BRIEF);
    expect([status, out]).toEqual([1, expect.stringContaining(count)]);
  });
});

describe('output files', () => {
  const folder = dirname(write('out/keep', ''));
  const solo = write('solo.yaml', soloMission('ai: immelmann'));

  it('are all written, into folders that are made for them, from one flight', async () => {
    const paths = ['new/deep/a.sortie', 'a.acmi', 'a.zip.acmi'].map((name) => join(folder, name));
    await command('run', solo, ...BRIEF, ...paths.flatMap((path) => ['--record', path]));
    await command('run', solo, ...BRIEF, '--record', join(folder, 'alone.acmi'));
    expect(readFileSync(paths[1], 'utf8')).toBe(readFileSync(join(folder, 'alone.acmi'), 'utf8'));
    expect(readFileSync(paths[2], 'latin1').slice(0, 2)).toBe('PK');
    const [replay, plain, zipped] = await Promise.all(paths.map((path) => command('replay', path, '--json')));
    expect([replay.json.verified, zipped.json]).toEqual([true, plain.json]);
  });

  it.each([
    [['run', solo, '--record', join(folder, 'keep/a.sortie')]],
    [['test', 'circuit', '--junit', folder]],
    [['export', 'starter', '--out', join(folder, 'keep/a.zip')]],
  ])('are refused before any work if they cannot be written (%#)', async (args) => {
    expect(await command(...args)).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringMatching(/Cannot write/),
    });
  });

  it('keep their link and their permissions, and are left alone if one of several fails', () => {
    const path = write('linked/pilot.lua', 'first');
    const link = join(dirname(path), 'link.lua');
    chmodSync(path, 0o640);
    symlinkSync(path, link);
    writeFile(link, 'second');
    expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o640]);
    expect(() =>
      writeFiles([
        [path, 'third'],
        [join(path, 'below'), ''],
      ]),
    ).toThrow(/Cannot write/);
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([
      'second',
      ['link.lua', 'pilot.lua'],
    ]);
  });
});

describe('a repeated flag', () => {
  it.each([
    [['run', 'duel', '--seed', '1', '--seed', '2'], /--seed takes one value/],
    [['run', 'duel', '--difficulty=ace', '--difficulty', 'cadet'], /--difficulty takes one value/],
    [['test', 'starter', '--junit', 'a.xml', '--junit', 'b.xml'], /--junit takes one value/],
    [['run', 'duel', '--ai', 'blue=ace', '--ai', 'blue=loiter'], /--ai gives "blue" twice/],
    [['run', 'duel', '--param', 'a=1', '--param', 'a=2'], /--param gives "a" twice/],
    [['test', 'duel', '--mission', 'furball'], /--mission chooses among/],
  ])('is never dropped in silence: %j', async (args, message) => {
    expect(await command(...args)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
  });
});

it('keeps a newline or an escape in an id, a print or a flag as text', async () => {
  write('odd/loud.lua', `print("one\\nsuccess\\27[2J\\u{9b}") ${pulling(0)}`);
  const mission = write('odd/odd.yaml', soloMission('ai: lua loud').replace('id: me', 'id: "a\\nb\\e[31m"'));
  const acmi = join(dirname(mission), 'odd.acmi');
  const { out } = await command('run', mission, ...BRIEF, '--record', acmi);
  expect(out.split('\n').slice(3, 8)).toEqual([
    '  blue  a\\nb\\x1b[31m (100 hp)',
    '',
    'Log',
    '  0:00.00  a\\nb\\x1b[31m: one',
    '           success\\x1b[2J\\x9b',
  ]);
  const recording = readFileSync(acmi, 'utf8');
  expect(recording).toMatch(
    /Pilot=a\\nb\\x1b\[31m,[^]*Event=Message\|1\|one\n0,Event=Message\|1\|success\\x1b/,
  );
  const others = [['--json'], ['--\x1b[2J'], ['--seed', '\x1b'], ['--ai', '\x1b\nx=ace']];
  for (const flags of others) {
    const { out, err } = await command('run', mission, ...BRIEF, ...flags);
    expect(recording + out + err).not.toMatch(/[^\P{Cc}\n]|^x/mu);
  }
});

describe('a pack with no manifest in its place', () => {
  it.each([
    ['manifest.toml.txt', /There is manifest.toml.txt: rename it/],
    ['manfest.toml', /There is manfest.toml: rename it/],
    ['top/mod.toml', /There is top\/mod.toml: rename it/],
    ['a/b/manifest.toml', /There is one at a\/b\/manifest.toml/],
    ['missions/manifest.toml', /missions\/manifest.toml is in the wrong place/],
  ])('is told of %s', async (path, message) => {
    const name = `near-${path.replaceAll('/', '-')}`;
    write(`${name}/${path}`, manifest('near'));
    const folder = dirname(dirname(write(`${name}/ai/pilot.lua`, '')));
    expect(await command('check', folder)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
  });
});

it('skips what strict mode does not record, and still judges the modes of a built-in controller', async () => {
  write('modes/pilot.lua', `if sortie then sortie.mode("cruise") end ${pulling(0)}`);
  const rest = 'triggers: []\nexpect: [{ runs: { seconds: 0.2 } }, { enters: cruise, of: me }]';
  const mission = write('modes/script.yaml', soloMission('ai: lua pilot', rest));
  const junit = join(dirname(mission), 'results.xml');
  const strict = await command('test', mission, '--strict', '--junit', junit);
  expect([strict.status, strict.out]).toEqual([
    0,
    expect.stringMatching(/skip .*"cruise"\n +Not judged: strict/),
  ]);
  expect(readFileSync(junit, 'utf8')).toContain('<skipped message="Not judged');
  expect((await command('test', mission)).out).toMatch(/ok .*"cruise"/);
  const builtin = write('modes/builtin.yaml', soloMission('ai: immelmann', rest));
  expect((await command('test', builtin, '--strict')).status).toBe(1);
});
