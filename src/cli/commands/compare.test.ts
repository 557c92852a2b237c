import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PATROL } from '../../../test/planted-bugs';
import { command, scratchFolder } from '../../../test/terminal';

const write = scratchFolder();
const SOUND = 'return { throttle = 1 }';
const PILOT = 'function compute_control() return require("stick") end';
const sound = write('sound.lua', `function compute_control() ${SOUND} end`);
const erring = write('erring.lua', 'function compute_control() error("no") end');
const brief = ['--seconds', '0.05', '--jobs', '1'];

function commit(folder) {
  const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const words of ['init -q', 'add .', 'commit -qm First'])
    execFileSync('git', ['-C', folder, ...who, ...words.split(' ')]);
}

describe('sortie compare', () => {
  it.each([[[]], [['--against', sound]]])('calls a broken edit worse, and fails, with %j', async (flags) => {
    const { status, json } = await command('compare', sound, erring, ...flags, ...brief, '--json');
    expect([status, json.verdict, json.fights <= 40]).toEqual([1, 'worse', true]);
    expect(json.flips[0]).toMatchObject({ start: 1, seed: 0, new: { text: 'lost' } });
    expect(json.summary).toMatch(/new version has a script error.*erring.lua:1: no/);
  });

  it('compares a script, and the modules beside it, with a revision of them', async () => {
    const path = write('repo/ai/pilot.lua', PILOT);
    write('repo/ai/stick.lua', 'error("unfinished")');
    commit(dirname(dirname(path)));
    write('repo/ai/stick.lua', SOUND);
    expect(await command('compare', 'git:HEAD', path, ...brief)).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^better: /),
    });
    expect((await command('compare', path, 'git:HEAD', ...brief)).out).toMatch(/^worse: /);
    expect(await command('compare', 'git:--help', path)).toMatchObject({
      status: 2,
      err: expect.stringContaining('git cannot read'),
    });
    expect((await command('compare', 'git:HEAD', write('repo/ai/new.lua', PILOT))).err).toContain(
      'is not in git at HEAD',
    );
  });

  it("holds two versions of a pack to the newer one's tests", async () => {
    const manifest =
      '[mod]\nid = "mine"\nname = "M"\nversion = "1"\nengine-api = "1.0"\npriority = 1\ndepends = ["starter"]';
    const pack = dirname(write('pack/manifest.toml', manifest));
    write('pack/ai/pilot.lua', PILOT);
    write('pack/ai/stick.lua', SOUND);
    commit(pack);
    write(
      'pack/missions/patrol.yaml',
      PATROL.replace('lua straight', 'lua pilot').replace('seconds: 8', 'seconds: 0.05'),
    );
    const args = ['compare', 'git:HEAD', pack, '--jobs', '1', '--json'];
    expect((await command(...args, '--runs', '4')).json).toMatchObject({ verdict: 'same', identical: true });
    write('pack/ai/stick.lua', 'return nil + 1');
    expect((await command(...args)).json).toMatchObject({
      verdict: 'worse',
      comparison: { goal: 'expectations' },
    });
    expect((await command(...args, '--script', 'pilot', '--seconds', '0.05')).json).toMatchObject({
      verdict: 'worse',
      comparison: { goal: 'each-other' },
    });
  });

  it('merges shards into the verdict of the whole', async () => {
    const args = ['compare', erring, sound, '--runs', '24', ...brief, '--json'];
    const shards = [];
    for (const part of [1, 2])
      shards.push(write(`part${part}.json`, (await command(...args, '--shard', `${part}/2`)).out));
    expect((await command('merge', ...shards, '--json')).json).toEqual((await command(...args)).json);
  });

  it.each([
    [['git:HEAD', 'ace'], /must be a .lua file or a pack/],
    [['git:a', 'git:b'], /must be a .lua file or a pack/],
    [['ace', dirname(sound)], /only one of/],
    [['ace', 'nobody'], /no script or controller "nobody"/],
  ])('refuses %j', async (args, message) => {
    expect(await command('compare', ...args)).toMatchObject({
      status: 2,
      err: expect.stringMatching(message),
    });
  });
});
