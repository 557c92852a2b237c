import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { command, scratchFolder } from '../../../test/terminal';

const write = scratchFolder();

const PILOT = `local FLOOR_M = 100
local function panic()
  return { elevator = 1 }
end
function compute_control(state, tick)
  local height = guidance.altitude(state.pos)
  if height < FLOOR_M then
    return panic()
  end
  if tick >= 30 then sortie.plot("=late, odd", 123456789.25 + tick) end
  return { throttle = 0.5 }
end`;
const pilot = write('my pilot.lua', PILOT);
const run = (...flags: string[]) =>
  command('run', 'duel', '--ai', `blue=${pilot}`, '--seconds', '2', ...flags);

describe('run --at', () => {
  it('shows the lines that ran, their values, and what could be seen and shot', async () => {
    const { status, out } = await run('--at', '0:00.25');
    expect(status).toBe(0);
    expect(out).toMatch(
      /^blue at 0:00.25 \(tick 15\), flown by .*my pilot.lua\n {2}\{throttle=0.5\}\n\nSeeing red, /,
    );
    expect(out).toContain('If it fired at red now');
    expect(out).toMatch(/7 +if height < FLOOR_M then +│ height = \d+, FLOOR_M = 100\n +10 /);
  });

  it('adds to the JSON, for each aircraft named, and changes no hash', async () => {
    const { json } = await run('--at', '40t', '--of', 'red', '--of', 'blue', '--json');
    expect(json.at).toMatchObject([
      { entity: 'red', target: 'blue', tick: 40 },
      { entity: 'blue', lines: [{ line: 6 }, { line: 7 }, { line: 10, values: 'tick = 40' }, { line: 11 }] },
    ]);
    expect(json.hash).toBe((await run('--json')).json.hash);
  });
});

describe('run --csv', () => {
  it("writes a row for each tick, with a script's values exact and its names as text", async () => {
    const file = write('out.csv', '');
    await run('--csv', file, '--of', 'blue', '--values', 'throttle,damage_level', '--values', '=late, odd');
    const rows = readFileSync(file, 'utf8').split('\r\n');
    expect(rows).toHaveLength(122);
    expect(rows[0]).toBe('\uFEFFtick,time_s,"blue: Throttle","blue: Damage level","blue: =late, odd"');
    expect(rows.slice(30, 32)).toEqual(['29,0.483,0.5,0,', '30,0.500,0.5,0,123456819.25']);
  });
});

describe('--coverage', () => {
  const file = write('lcov.info', '');

  it('counts every tick of a run, names what never happened, and changes no hash', async () => {
    const { json, err } = await run('--coverage', file, '--json');
    expect(json.hash).toBe((await run('--json')).json.hash);
    expect(err).toContain('my pilot.lua:7: never true (0 of 120): height < FLOOR_M');
    expect(err).toContain('my pilot.lua:2: never called: panic');
    const lines = readFileSync(file, 'utf8').split('\n');
    expect(lines.filter((line) => line.startsWith('SF:'))).toEqual([`SF:${pilot}`]);
    expect(lines).toEqual(
      expect.arrayContaining([
        'FNDA:120,compute_control',
        'DA:1,1',
        'DA:8,0',
        'BRDA:10,1,0,90',
        'BRDA:10,1,1,30',
      ]),
    );
  });

  it("sums an arena's fights, and keeps the counts out of its JSON", async () => {
    const flags = ['--runs', '3', '--seconds', '1', '--jobs', '1', '--coverage', file, '--json'];
    const { json } = await command('arena', pilot, 'drone', ...flags);
    expect(readFileSync(file, 'utf8')).toContain('FNDA:180,compute_control');
    expect(json.fights[0]).not.toHaveProperty('coverage');
  });

  it("sums a pack's unit tests, and lists a script that nothing ran", async () => {
    write('p/ai/sign.lua', 'return function(x)\n  return x < 0 and -1 or 1\nend');
    write('p/ai/idle.lua', 'return {}');
    write(
      'p/tests/sign_test.lua',
      'function test_a() require("sign")(1) end function test_b() require("sign")(-1) end',
    );
    const manifest = write(
      'p/manifest.toml',
      '[mod]\nname = "P"\nid = "p"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n',
    );
    const { out } = await command('test', manifest, '--coverage', file);
    expect(out).toMatch(/ai.idle\.lua: never run\n.*ai.sign\.lua: 2 of 2 lines, 2 of 2 branches\n$/);
  });
});

it.each([
  [['--at', 'soon'], 'a time such as'],
  [['--at', '9'], 'last tick, which is 119t'],
  [['--at', '1', '--of', 'bleu'], 'blue'],
  [['--csv', write('no.csv', ''), '--values', 'altitud'], 'Did you mean "altitude"?'],
  [['--values', 'g'], 'goes with --csv'],
])('run refuses %j', async (flags, message) => {
  expect(await run(...flags)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

it.each([
  ['published', 1, 0],
  ['game', 0, 1],
])('under the %s rules, a borrowed module is reported once', async (rules, warnings, findings) => {
  const borrower = write('borrower.lua', 'require("autopilot") function compute_control() return {} end');
  const { json } = await command(
    'run',
    'duel',
    '--ai',
    `blue=${borrower}`,
    '--seconds',
    '0.1',
    '--rules',
    rules,
    '--json',
  );
  expect(json.log.filter(({ text }) => text.includes('borrowed'))).toHaveLength(warnings);
  expect(json.findings.filter(({ kind }) => kind === 'script-loading')).toHaveLength(findings);
});
