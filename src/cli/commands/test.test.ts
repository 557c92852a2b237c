import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { libraryWith } from '../../../test/scenario';
import { command, scratchFolder } from '../../../test/terminal';
import { createLibrary, loadPack, readText, withEdits } from '../../pack';
import { encodeLink, makeLink, runSpec } from '../../run';

const write = scratchFolder();

const missionWith = (expectations: string) => `name: M
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects: [{ id: jet, type: builtin:debug-entity, side: blue, pos: [0, 3000, 0], heading: 0, ai: lua coin }]
triggers: []
${expectations}`;

const listing = (...entries: string[]) => missionWith(['expect:', ...entries].join('\n  - '));
const HEADS = '{ printed: heads, name: "A <coin> & \\e[2J" }';

function pack(id: string, missions: Record<string, string>, files: Record<string, string> = {}) {
  for (const [path, text] of Object.entries(files)) write(`${id}/${path}`, text);
  write(
    `${id}/ai/coin.lua`,
    'print(math.random() < 0.5 and "heads" or "tails") function compute_control() return {} end',
  );
  for (const [name, text] of Object.entries(missions)) write(`${id}/missions/${name}.yaml`, text);
  return dirname(
    write(
      `${id}/manifest.toml`,
      `[mod]\nname = "P"\nid = "${id}"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n`,
    ),
  );
}

const sound = pack('sound', {
  lives: listing('runs: { seconds: 0.1 }', 'alive: jet'),
  plain: missionWith(''),
});
const mixed = pack('mixed', {
  coin: listing('runs: { seconds: 0.1, seeds: 12 }', HEADS, '{ printed: heads, pass_rate: 0.1 }'),
  faulty: listing('alive: jett'),
  rejected: 'name: [',
});

describe('sortie test', () => {
  it('flies only the missions that have a list, and gives 0 when they pass', async () => {
    const { status, out } = await command('test', sound);
    expect([status, out]).toEqual([0, 'PASS sound:lives\n  ok   jet survives\n\n1 of 1 mission passed\n']);
  });

  it('names the seeds that fail, and each can be flown alone', async () => {
    const { status, json } = await command('test', mixed, '--mission', 'coin', '--json');
    const [always, mostly] = json.missions[0].expectations;
    expect([status, json.passed, always.passed, mostly.passed]).toEqual([1, false, false, true]);
    expect(always.passes + always.failures.length).toBe(12);

    const { seed } = always.failures.at(-1);
    const alone = await command('test', `${mixed}/missions/coin.yaml`, '--seed', String(seed));
    expect(alone.out).toContain(`coin.yaml:11\n       seed ${seed}: "heads" was not printed.`);
  });

  it('writes JUnit in which a faulty or rejected mission is an error, and text stays text', async () => {
    const file = write('results.xml', '');
    const { status, out } = await command('test', mixed, '--junit', file);
    const xml = readFileSync(file, 'utf8');
    expect(status).toBe(1);
    expect(xml).toContain('<testsuites name="sortie" tests="4" failures="1" errors="2"');
    expect(xml).toContain('name="A &#60;coin&#62; &#38; \\x1b[2J"');
    expect(out).toContain('missions/faulty.yaml:10:12: error: The mission has no object or side "jett"');
    expect(out + xml).not.toContain('\x1b');
  });

  it("flies a lesson with its solution, or with the student's own file", async () => {
    expect((await command('test', 'lessons/altitude')).status).toBe(0);
    const mine = write('mine.lua', 'function compute_control() return {} end');
    expect((await command('test', 'lessons/altitude', '--ai', `student=${mine}`)).status).toBe(1);
  });

  it("flies a link's own run, from its address or its file", async () => {
    const bundled = libraryWith();
    const { files } = bundled.pack('starter')!;
    const solved = withEdits(files, {
      'ai/lessons/altitude.lua': readText(files, 'ai/solutions/altitude.lua'),
    });
    const [unsolvedLink, solvedLink] = [bundled, createLibrary([loadPack(solved, { bundled: true })])].map(
      (library) => `http://localhost/#${encodeLink(makeLink(library, runSpec('starter:lessons/altitude')))}`,
    );
    expect(await command('test', unsolvedLink)).toMatchObject({
      status: 1,
      out: expect.stringContaining('out of bounds'),
    });
    expect(await command('test', write('a.sortielink', solvedLink))).toMatchObject({ status: 0, err: '' });
    expect(await command('test', solvedLink.slice(0, 200))).toMatchObject({
      status: 2,
      err: expect.stringContaining('incomplete'),
    });
  });

  it.each([
    [['nowhere'], 'no pack, mission or link "nowhere"'],
    [[pack('bare', {})], 'nothing to test'],
    [[sound, '--case', 'lost'], 'no case "lost"'],
    [[sound, '--mission', 'live'], 'Did you mean "lives"?'],
    [[sound, '--seeds', '0'], 'from 1 to 1000'],
  ])('gives 2 for %j', async (args, message) => {
    expect(await command('test', ...args)).toMatchObject({
      status: 2,
      err: expect.stringContaining(message),
    });
  });
});

describe('cases', () => {
  const DIRECTOR = `function compute_control()
  if not get_entity(0) then world.mission_failure() end
  return {}
end`;
  const directed = (...entries: string[]) =>
    listing(...entries).replace(
      'lua coin }',
      'lua coin }, { id: boss, type: builtin:debug-entity, side: blue, pos: [0, 3000, 900], heading: 0, ai: lua boss }',
    );
  const killing = (name: string, command: string, at = 0.5) =>
    `{ case: ${name}, commands: [{ at: ${at}, do: ${command} }], expect: [outcome: failure] }`;
  const school = pack(
    'school',
    {
      lesson: directed('runs: { seconds: 1, seeds: 2 }', 'outcome: incomplete', killing('lost', 'kill jet')),
    },
    { 'ai/boss.lua': DIRECTOR },
  );

  it('flies each case apart from the rest of the list, with its commands on every seed', async () => {
    const { status, out } = await command('test', school);
    expect(status).toBe(0);
    expect(out).toContain('PASS school:lesson, case "lost"\n  ok   At 0.5 s: kill jet (2 of 2 seeds)\n');
    expect(out).toContain('1 of 1 mission and 1 of 1 case passed');
    const { json } = await command('test', school, '--case', 'lost', '--json');
    expect(json.missions.map((each) => each.case)).toEqual(['lost']);
  });

  it('can be flown by sortie run, and recorded', async () => {
    const file = write('lost.sortie', '');
    const { json } = await command(
      'run',
      'lesson',
      '--pack',
      school,
      '--case',
      'lost',
      '--record',
      file,
      '--json',
    );
    expect(json).toMatchObject({
      outcome: 'failure',
      expectations: [{ status: 'pass' }, { status: 'pass' }],
    });
    expect(json.entities[0].death.tick).toBe(30);
    expect((await command('replay', file, '--json')).json).toMatchObject({ verified: true, hash: json.hash });
    expect((await command('run', 'lesson', '--pack', school, '--case', 'lots')).err).toContain('"lost"');
  });

  it('fails a command that is refused or never given, in a test and in an export', async () => {
    const lesson = directed(
      'runs: { seconds: 1 }',
      killing('typo', 'kill jett'),
      killing('late', 'kill jet', 5),
    );
    const slips = pack('slips', { lesson }, { 'ai/boss.lua': DIRECTOR });
    const { status, out } = await command('test', slips);
    expect(status).toBe(1);
    expect(out).toContain(
      'lesson.yaml:11\n       seed 0: No living entity has the id "jett". Did you mean "jet"?',
    );
    expect(out).toContain('The run ended at 1.0 s, before it was given.');
    expect(out).toContain('0 of 2 cases passed');
    const exported = await command('export', slips, '--out', write('slips.zip', ''));
    expect(exported.out).toContain('"At 0.5 s: kill jett", of the case "typo", fails in the game');
  });

  it.each([
    [[killing('a', 'help'), killing('a', 'help')], '11:13: error: There is already a case "a"'],
    [['{ case: a, expect: [{ case: b, expect: [alive: jet] }] }'], 'A case cannot hold another'],
    [['{ case: a, expect: [] }'], 'needs at least one expectation'],
    [['{ case: a, expect: [alive: jett] }'], '10:32: error: The mission has no object or side "jett"'],
    [['{ case: a, commands: [{ do: help }], expect: [alive: jet] }'], '.at" is required'],
  ])('places the fault in %j', async (entries, message) => {
    const { status, out } = await command('test', write('faulty/m.yaml', listing(...entries)), '--case', 'a');
    expect([status, out]).toEqual([1, expect.stringContaining(message)]);
  });
});

it('flies every mission of a pack that has no list, and fails on a script error', async () => {
  const late = 'function compute_control(_, tick) return { throttle = tick > 20 and nil + 1 or 1 } end';
  const missions = { fine: missionWith(''), broken: missionWith('').replace('lua coin', 'lua late') };
  const { status, out } = await command(
    'test',
    pack('unlisted', missions, { 'ai/late.lua': late }),
    '--seconds',
    '1',
  );
  expect(status).toBe(1);
  expect(out).toContain('jet: unlisted/ai/late.lua:1: attempt to perform arithmetic');
  expect(out).toContain('PASS unlisted:fine\n  ok   No script error');
});

describe('unit tests', () => {
  const units = pack(
    'units',
    {},
    {
      'ai/floor.lua': 'return { is_low = function(pos) return guidance.altitude(pos) < 100 end }',
      'tests/floor_test.lua': `local floor, calls = require("floor"), 0
function test_low() calls = calls + 1; assert(calls == 1 and floor.is_low({ x = 0, y = 50, z = 0 })) end
function test_alone() calls = calls + 1; assert(calls == 1) end
function test_wrong() print("so far"); floor.is_low() end
function helper() error("never") end`,
      'tests/plain_test.lua': 'print(require("floor").is_low({ x = 0, y = 500, z = 0 }))',
      'tests/notes.lua': 'error("no test")',
    },
  );

  it('runs each function in a state of its own, and reports like the rest', async () => {
    const file = write('units.xml', '');
    const { status, json } = await command('test', units, '--json', '--junit', file);
    expect([status, json.passed]).toEqual([1, false]);
    expect(json.unit_tests.map(({ tests }) => tests.map(({ name, passed }) => `${name} ${passed}`))).toEqual([
      ['test_low true', 'test_alone true', 'test_wrong false'],
      ['null true'],
    ]);
    expect(json.unit_tests[0].tests[2]).toMatchObject({
      line: 4,
      error: { text: expect.stringContaining('units/ai/floor.lua:1:') },
      output: ['so far'],
    });
    expect(readFileSync(file, 'utf8')).toContain(
      '<testsuites name="sortie" tests="4" failures="1" errors="0"',
    );
  });

  it('can be run one file at a time, and by sortie lua from inside or outside the pack', async () => {
    const inside = `${units}/tests/plain_test.lua`;
    expect((await command('test', inside)).out).toContain('1 of 1 unit test passed');
    expect(await command('lua', inside)).toMatchObject({ status: 0, out: 'false\n' });
    const outside = write('outside.lua', readFileSync(inside));
    expect(await command('lua', outside, '--pack', units)).toMatchObject({ status: 0, out: 'false\n' });
  });

  it('fails a test that could never have run', async () => {
    const { status, out } = await command('test', write('shy_test.lua', 'local function test_shy() end'));
    expect([status, out]).toEqual([1, expect.stringContaining('test_shy is not a global function')]);
  });

  it('are no concern of the game', async () => {
    const { json } = await command('check', units, '--rules', 'game', '--json');
    expect(json.problems.filter(({ file }) => file.startsWith('tests'))).toEqual([]);
  });
});

it('sortie check finds a faulty expectation', async () => {
  const { json } = await command('check', mixed, '--json');
  expect(json.problems).toContainEqual(
    expect.objectContaining({ file: 'missions/faulty.yaml', line: 10, severity: 'error' }),
  );
});
