import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { basePack } from '../../test/outside';
import { command, scratchFolder } from '../../test/terminal';

const write = scratchFolder();

const MISSION = `name: Loose
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - { id: me, type: "starter:tern", side: blue, pos: [0, 2000, 0], heading: 0, speed: 150, ai: lua beside }
triggers:
  - { on: timer(1), do: mission_failure }
`;

describe('sortie run', () => {
  it('prints the documented JSON', async () => {
    const { status, json } = await command('run', 'duel', '--seconds', '1', '--json');
    expect(status).toBe(0);
    expect(json).toMatchObject({
      outcome: 'incomplete',
      ticks: 60,
      hash: expect.stringMatching(/^[\da-f]{16}$/),
      findings: [],
    });
    expect(json.entities[0]).toEqual({
      id: 'blue',
      type: expect.any(String),
      side: 'blue',
      referee: false,
      alive: true,
      hp: expect.any(Number),
      shots: 0,
      script_errors: 0,
      death: null,
    });
  });

  it('flies a loose mission with the script beside it, and exits with 0 whatever the outcome', async () => {
    write(
      'loose one/beside.lua',
      '\uFEFFprint("\\27[2Jhello")\r\nfunction compute_control() return {} end\r\n',
    );
    const { status, out } = await command('run', write('loose one/Mission.YAML', MISSION));
    expect([status, out]).toEqual([0, expect.stringMatching(/^failure, 1 of 1 alive[^]*me: \\x1b\[2Jhello/)]);
  });

  it('flies a loose script, whose require looks in its folder and then, with a note, in the bundled modules', async () => {
    write('my pilots/helper.lua', 'return "mine"');
    const path = write(
      'my pilots/pilot.lua',
      'print(require("helper"), type(require("dev"))) function ai_main() while true do coroutine.yield{} end end',
    );
    const { json } = await command('run', 'duel', '--ai', `red=${path}`, '--seconds', '0.1', '--json');
    expect(json.log).toMatchObject([
      { level: 'warn', text: expect.stringContaining('borrowed') },
      { tick: 0, entity: 'red', level: 'print', text: 'mine\ttable' },
    ]);
    expect((await command('run', 'duel', '--ai', `red=${path}`, '--seconds', '0.1', '--strict')).status).toBe(
      1,
    );
  });

  it.each([
    ['require("autopilt")', /pilot.lua:1: .*autopilot/],
    ['function compute_controls() end', /pilot.lua:1: .*Did you mean "compute_control"/],
  ])('exits with 1 and suggests the near name for %s', async (lua, message) => {
    const { status, out } = await command(
      'run',
      'duel',
      '--ai',
      `blue=${write('broken/pilot.lua', lua)}`,
      '--seconds',
      '2',
    );
    expect([status, out]).toEqual([1, expect.stringMatching(message)]);
    expect(out.match(/no working controller/g)).toHaveLength(1);
  });

  it.each([
    [['run'], /missing required argument[^]*Usage: sortie run <mission>/],
    [['run', 'dule'], /Did you mean "duel"/],
    [['run', 'nowhere'], /--pack[^]*starter: .*furball/],
    [['arena', 'ace', 'ace', '--mission', 'nowhere'], /--pack[^]*starter: .*furball/],
    [['test', 'startr'], /Did you mean "starter"/],
    [['run', 'pilot.lua'], /--ai blue=pilot.lua/],
    [['run', import.meta.dirname], /name one of its missions/],
    [['check', write('single.lua', '')], /one file, not a pack/],
    [['tune', write('unfinished.lua', 'if'), '--against', 'ace'], /does not load.*unfinished.lua:1/],
    [['lua', write('marked.lua', Buffer.from('\uFEFFprint(1)', 'utf16le'))], /not UTF-8/],
    [['rum', 'duel'], /unknown command/],
    [['run', 'absent.yaml'], /no file/],
    [['run', 'duel', '--seconds', 'long'], /number from/],
    [['run', 'duel', '--seed', '1.5'], /whole number/],
    [['run', 'duel', '--ai', 'blue'], /--ai takes/],
    [['run', 'duel', '--ai', 'blue=absent.lua'], /no file/],
    [
      ['run', 'duel', '--ai', `blue=${write('wide.lua', Buffer.from('print(1)', 'utf16le'))}`],
      /wide.lua:1:1: .*UTF-8/,
    ],
    [['run', 'duel', '--param', 'a=b'], /takes a number/],
    [['run', 'duel', '--pack', 'absent'], /no file or folder/],
    [['trim', 'absent.expect.toml'], /no file/],
    [['lua', 'absent.lua'], /no file/],
  ])('exits with 2 for %j', async (args, message) => {
    expect(await command(...args)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(message) });
  });

  it('warns of a parameter that no script reads, and not of the files beside a loose script', async () => {
    write('dials/other.lua', Buffer.from('print(1)', 'utf16le'));
    const path = write('dials/pilot.lua', 'sortie.param("gain", 1, 0, 2) function ai_main() end');
    const params = ['gain=2', 'red/gain=2', 'gaim=2', 'green/gain=2'].flatMap((each) => ['--param', each]);
    const { err } = await command('run', 'duel', '--ai', `red=${path}`, '--seconds', '0.1', ...params);
    expect(err.trim().split('\n')).toEqual([
      'warning: No script read the parameter "gaim". Did you mean "gain"?',
      expect.stringContaining('"green/gain"'),
    ]);
  });

  it('passes each setting to the run', async () => {
    const hashWith = async (...flags) =>
      (await command('run', 'duel', '--seconds', '6', '--json', ...flags)).json.hash;
    const hashes = [
      await hashWith(),
      await hashWith('--difficulty', 'cadet'),
      await hashWith('--sensor-rate', '1'),
      await hashWith('--seed', '1'),
    ];
    expect(new Set(hashes).size).toBe(hashes.length);
  });
});

describe('sortie lua', () => {
  it.each([
    ['local a\u00a0= 1', "near '<\\194>'. The line holds a no-break space."],
    ['print(\u201chi\u201d)', "near '<\\226>'. The line holds a curly quotation mark."],
  ])("names the pasted character in %s, after Lua's own message", async (code, message) => {
    expect((await command('lua', write('pasted.lua', `\n${code}`))).err).toContain(message);
  });

  it('prints what the chunk prints, and then its error', async () => {
    const path = write('chunk.lua', '#!/usr/bin/lua\nprint(7 // 2, 7 / 2, io)\nerror("stop")');
    expect(await command('lua', path)).toMatchObject({
      status: 1,
      out: '3\t3.5\tnil\n',
      err: expect.stringMatching(/chunk.lua:3: stop/),
    });
  });
});

describe.skipIf(!basePack.present)('sortie trim', () => {
  const trimmed = (name) =>
    command('trim', join(basePack.path, `aircraft/${name}/${name}.expect.toml`), '--json');

  it.each(['f5e', 'f16a', 'mig21bis'])('passes the %s', async (name) => {
    expect(await trimmed(name)).toMatchObject({ status: 0, json: { passed: true } });
  });

  it('exits with 1 for a figure that the model misses', async () => {
    write('jet.toml', readFileSync(join(basePack.path, 'aircraft/f5e/f5e.toml')));
    const { status, out } = await command(
      'trim',
      write('jet.expect.toml', '[[expect]]\nmetric = "max_level_mach"\nexpected = 3'),
    );
    expect([status, out]).toEqual([1, expect.stringMatching(/FAIL +max_level_mach/)]);
  });
});
