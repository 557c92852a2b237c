import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PATROL } from '../../../test/planted-bugs';
import { command, scratchFolder } from '../../../test/terminal';

const write = scratchFolder();
const brief = PATROL.replace('seconds: 8', 'seconds: 0.2');
const mission = write('patrol.yaml', brief);
const pilot = (body) => `function compute_control(state)\n${body}\nreturn { throttle = 1 } end`;
const LOW = 'assert(guidance.altitude(state.pos) > 1750, "too low")';
const few = ['--runs', '8', '--jobs', '1'];

describe('sortie hunt', () => {
  it('writes a mission that fails now, and passes once the script is mended', async () => {
    const script = write('mine/pilot.lua', pilot(LOW));
    const out = join(dirname(mission), 'found here');
    const args = ['hunt', mission, '--ai', `scout=${script}`, '--out', out, ...few];
    const { status, json } = await command(...args, '--json');
    expect([status, json.failures]).toMatchObject([
      1,
      [
        {
          kind: 'script-error',
          text: 'scout has a script error when it starts at 1,500 m (2,000 m passes)',
          mission: join(out, 'patrol-script-error.yaml'),
        },
      ],
    ]);
    const path = json.failures[0].mission;
    expect((await command('test', path)).status).toBe(1);

    // A file that its owner has since changed is not replaced.
    write('found here/patrol-script-error.yaml', `# Mine.\n${readFileSync(path, 'utf8')}`);
    expect((await command(...args)).out).toContain(
      `sortie test '${join(out, 'patrol-script-error-2.yaml')}'`,
    );
    expect(readdirSync(out)).toHaveLength(2);

    write('mine/pilot.lua', pilot(''));
    expect([(await command('test', path)).status, (await command(...args)).status]).toEqual([0, 0]);
  });

  it("keeps the mission's own expectation, and a script that lies beside the mission", async () => {
    write('beside/idle.lua', pilot(''));
    const text = brief.replace('lua straight', 'lua idle').replace('max: 300', 'max: 230');
    const path = write('beside/fast.yaml', text.replace('pos: [0, 3000, 0]', 'pos: [0, 0, 0], alt: 3000'));
    const { json } = await command('hunt', path, '--out', join(dirname(mission), 'kept'), ...few, '--json');
    expect(json.failures).toMatchObject([{ kind: 'expectation', values: { speed: expect.any(Number) } }]);
    expect((await command('test', json.failures[0].mission)).out).toMatch(
      /FAIL Ground speed of scout.*ok {3}No script error/s,
    );
  });

  it('merges shards into the result of the whole', async () => {
    const args = [
      'hunt',
      mission,
      '--ai',
      `scout=${write('low.lua', pilot(LOW))}`,
      '--runs',
      '52',
      '--seconds',
      '0.02',
      '--jobs',
      '1',
      '--json',
    ];
    const shards = [];
    for (const part of [1, 2])
      shards.push(write(`hunt${part}.json`, (await command(...args, '--shard', `${part}/2`)).out));
    expect((await command('merge', ...shards, shards[1], '--json')).json).toEqual(
      (await command(...args)).json,
    );
    expect((await command('merge', shards[0])).err).toContain('50 of the 52 flights');
  });
});

it("flies the starts that a test's runs entry asks for, and names those that fail", async () => {
  const path = write('starts.yaml', brief.replace('seconds: 0.2', 'seconds: 0.2, starts: 5'));
  const { status, out } = await command('test', path, '--ai', `scout=${write('level.lua', pilot(''))}`);
  expect([status, out]).toEqual([0, expect.stringContaining('(5 of 5 starts)')]);
  const high = write(
    'high.yaml',
    `${readFileSync(path, 'utf8')}  - { always: altitude, of: scout, min: 2600 }\n`,
  );
  expect((await command('test', high)).out).toMatch(
    /\(3 of 5 starts\).*start \d, seed 0: scout was out of bounds/s,
  );
});
