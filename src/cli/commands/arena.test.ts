import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { command, scratchFolder } from '../../../test/terminal';
import { libraryOf } from '../io/pack-snapshot';
import { loadLineup } from './workers';

const write = scratchFolder();

/** Two trainers low over the sea, where one that does not pull is gone in a few seconds. */
const mission = write(
  'low.yaml',
  `name: Low
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: one, type: "builtin:debug-entity", side: blue, pos: [0, 30, 9000], heading: 90, speed: 200 }
  - { id: two, type: "builtin:debug-entity", side: red, pos: [0, 30, 19000], heading: 90, speed: 200 }
triggers: []
vary: [{ wind: [0, 2] }]
expect:
  - { runs: { seconds: 4 } }
  - { alive: one }
`,
);
const pulling = (elevator) =>
  `function compute_control() return { throttle = 1, elevator = ${elevator} } end`;
const climber = write('climber.lua', pulling(0.1));
const diver = write('diver.lua', pulling(-0.3));
const erring = write('erring.lua', 'function compute_control() error("no") end');
const hanging = write('hanging.lua', 'function compute_control() while true do end end');
const common = ['--mission', mission, '--seconds', '4', '--jobs', '1', '--json'];

describe('sortie arena', () => {
  it('swaps the sides on each seed, and counts wins and causes', async () => {
    const { status, json } = await command('arena', climber, diver, '--runs', '4', ...common);
    expect([status, json]).toMatchObject([
      0,
      { runs: 4, wins: [4, 0], draws: 0, contestants: [{ causes: {} }, { causes: { terrain: 4 } }] },
    ]);
    expect(json.fights.map(({ seed, start, between }) => `${seed}/${start}:${between}`)).toEqual([
      '0/1:0,1',
      '0/1:1,0',
      '1/2:0,1',
      '1/2:1,0',
    ]);
  });

  it.each([
    [['--starts', 'fixed'], 0, "from the mission's own start alone"],
    [['--start', '9'], 9, 'from start 9 alone'],
  ])('flies one start with %j, and says so', async (flags, start, words) => {
    const { json } = await command('arena', climber, diver, '--runs', '4', ...flags, ...common);
    expect(json.fights.map((fight) => fight.start)).toEqual([start, start, start, start]);
    expect(json.summary).toContain(words);
  });

  it('stops on the ladder at the first opponent that is not beaten, in shards too', async () => {
    const args = ['arena', erring, '--runs', '2', '--seconds', '0.1', '--jobs', '1', '--json'];
    const { json } = await command(...args);
    expect(json).toMatchObject({ runs: 2, ladder: [{ name: 'drone', losses: 2, beaten: false }] });
    expect(json.summary).toMatch(/not on the ladder yet.*stopped by drone.*a script error/);
    const shards = [];
    for (const part of [1, 2])
      shards.push(write(`rungs${part}.json`, (await command(...args, '--shard', `${part}/2`)).out));
    expect((await command('merge', ...shards, '--json')).json).toEqual(json);
  });

  it('finishes a round robin in which scripts that err or hang lose', async () => {
    const { status, json } = await command('arena', diver, erring, hanging, '--runs', '2', ...common);
    expect([status, json]).toMatchObject([1, { runs: 6, wins: [4, 0, 0], draws: 2 }]);
    expect(json.contestants.map(({ error }) => error)).toEqual([
      null,
      expect.stringContaining(':1: no'),
      expect.stringContaining('hanging.lua:1:'),
    ]);
  });

  it('warns of a parameter that no contestant reads, however late the others are read', async () => {
    const late = write(
      'late.lua',
      'function compute_control(_, tick) if tick == 90 then sortie.param("gain", 1, 0, 2) end end',
    );
    const params = ['--param', 'gain=2', '--param', 'gaim=2'];
    const { err } = await command('arena', climber, late, '--runs', '1', ...params, ...common);
    expect(err.trim()).toBe('warning: No script read the parameter "gaim". Did you mean "gain"?');
  });

  it('merges shards into the result of the whole, and says when one is missing or strange', async () => {
    const args = ['arena', climber, diver, 'immelmann', '--runs', '2', ...common];
    const shards = [];
    for (const part of [2, 1])
      shards.push(
        write(`shard${part}.json`, `\uFEFF${(await command(...args, '--shard', `${part}/2`)).out}`),
      );
    expect((await command('merge', ...shards, shards[0], '--json')).json).toEqual(
      (await command(...args)).json,
    );
    expect(await command('merge', shards[0])).toMatchObject({
      status: 1,
      err: expect.stringContaining('3 of the 6'),
    });
    const other = write('other.json', (await command(...args, '--seed', '5', '--shard', '1/6')).out);
    expect(await command('merge', shards[0], other)).toMatchObject({
      status: 2,
      err: expect.stringContaining('another tournament'),
    });
    expect(await command('merge', mission)).toMatchObject({
      status: 2,
      err: expect.stringContaining('low.yaml is not'),
    });
  });

  it('gives its workers the files that it read, whatever becomes of them', () => {
    const module = write('moving/ai/late.lua', 'return 1');
    const manifest = write(
      'moving/manifest.toml',
      '[mod]\nid = "moving"\nname = "M"\nversion = "1"\nengine-api = "1.0"\npriority = 1',
    );
    const loose = write('edited/pilot.lua', pulling(1));
    const { snapshot, lines } = loadLineup([manifest], 'duel', [loose]);
    rmSync(module);
    write('edited/pilot.lua', 'changed');
    const library = libraryOf(structuredClone(snapshot));
    expect(library.findScript('moving:late').text).toBe('return 1');
    expect(library.findScript(lines[0].slice('lua '.length)).text).toBe(pulling(1));
  });

  it.each([
    [['ace', 'nobody'], /no script or controller "nobody"/],
    [['ace', 'ace', '--mission', 'orbit'], /no two sides/],
    [['ace', 'ace', '--shard', '0/2'], /counted from 1/],
  ])('refuses %j', async (args, message) => {
    expect(await command('arena', ...args)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
  });
});

describe('sortie tune', () => {
  const small = ['--candidates', '5', '--runs', '1', ...common];

  it.each([
    ['an opponent', ['--against', write('sinker.lua', pulling(-0.1)), '--rounds', '2']],
    ["a mission's expectations", ['--sweep']],
  ])('finds clearly better values against %s, and writes them back', async (_, args) => {
    const path = write('dial/pilot.lua', pulling('sortie.param("pull", -0.3, -0.3, 0.2)'));
    const { json } = await command('tune', path, ...args, '--write', '--confirm', '8', ...small);
    expect(json).toMatchObject({
      start: { rate: { value: 0 } },
      best: { rate: { value: 1 } },
      clearly_better: true,
    });
    expect(readFileSync(path, 'utf8')).toBe(
      pulling(`sortie.param("pull", ${json.best.values.pull}, -0.3, 0.2)`),
    );
  });

  it('leaves the file alone when its defaults are the best', async () => {
    const text = `\uFEFF${pulling('0 * sortie.param("idle", 0, 0, 1)')}`;
    const path = write('idle/pilot.lua', text);
    const { err } = await command('tune', path, '--sweep', '--write', ...small, '--confirm', '1');
    expect([err, readFileSync(path, 'utf8')]).toEqual([expect.stringContaining('nothing was written'), text]);
  });

  it('writes a gain that could be luck only when forced, and then changes nothing but the number', async () => {
    const script = (value) =>
      Buffer.concat([
        Buffer.from(`\uFEFFlocal PULL = ${value}\r\n`),
        Buffer.from('-- H\xf6he\r\n', 'latin1'),
        Buffer.from(pulling('sortie.param("zügig", PULL, -0.3, 0.2)')),
      ]);
    const path = write('lucky/pilot.lua', script(-0.3));
    const args = ['tune', path, '--sweep', '--write', ...small, '--confirm', '1'];
    expect((await command(...args)).err).toMatch(/not confirmed.*--force/);
    expect(readFileSync(path)).toEqual(script(-0.3));
    const { json } = await command(...args, '--force');
    expect(json.best.values.zügig).not.toBe(-0.3);
    expect(readFileSync(path)).toEqual(script(json.best.values.zügig));
  });

  it('refuses strict mode, with the reason', async () => {
    expect(await command('tune', 'ace', '--against', 'ace', '--strict')).toMatchObject({
      status: 2,
      err: expect.stringContaining('Strict mode has no sortie.param'),
    });
  });

  it('refuses a script with nothing to tune', async () => {
    expect(await command('tune', climber, ...small)).toMatchObject({
      status: 2,
      err: expect.stringContaining('nothing to tune'),
    });
  });
});
