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

function pack(id: string, missions: Record<string, string>) {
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
    [[sound, '--mission', 'plain'], 'nothing to test'],
    [[sound, '--mission', 'live'], 'Did you mean "lives"?'],
    [[sound, '--seeds', '0'], 'from 1 to 1000'],
  ])('gives 2 for %j', async (args, message) => {
    expect(await command('test', ...args)).toMatchObject({
      status: 2,
      err: expect.stringContaining(message),
    });
  });
});

it('sortie check finds a faulty expectation', async () => {
  const { json } = await command('check', mixed, '--json');
  expect(json.problems).toContainEqual(
    expect.objectContaining({ file: 'missions/faulty.yaml', line: 10, severity: 'error' }),
  );
});
