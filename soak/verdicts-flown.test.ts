// The arena, compare and hunt on real flights. verdicts.test.ts checks their statistics on many simulated ones.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUG_KINDS, PATROL, pilotWith } from '../test/planted-bugs';
import { command, scratchFolder } from '../test/terminal';

const write = scratchFolder();
const ACE = readFileSync('packs/starter/ai/ace.lua', 'utf8');
const flown = async (...args) => (await command(...args, '--jobs', '1', '--json')).json;

it("shows up a pilot that works only from duel's own start", async () => {
  // It takes the enemy to be at its own altitude, and gives up on one that is first seen anywhere else.
  const fitted = write(
    'fitted.lua',
    `${ACE}
local fight, level = compute_control, nil
function compute_control(state)
  if level == false then
    autopilot.update(state)
    autopilot.hold_turn(0.05)
    return autopilot.controls()
  end
  local controls = fight(state)
  if level == nil and picture and picture.target then
    level = math.abs(guidance.altitude(picture.pos) - autopilot.flight.altitude) < 300
  end
  return controls
end`,
  );
  const [fixed, varied] = [
    await flown('arena', fitted, 'builtin:fighter', '--runs', '30', '--starts', 'fixed'),
    await flown('arena', fitted, 'builtin:fighter', '--runs', '60'),
  ];
  console.log([fixed.summary, varied.summary].join('\n'));
  expect(fixed.contestants[0].win_rate.value).toBeGreaterThan(0.8);
  expect(varied.contestants[0].win_rate.value).toBeLessThan(0.4);
  expect(varied.summary).toMatch(/loses \d+ of \d+ when the height advantage is more than/);
});

describe('compare', () => {
  it('seldom tells two aces apart, whose flights differ only by chaos', async () => {
    const twin = write('twin.lua', ACE.replace('"g limit", 7.3', '"g limit", 7.299'));
    const results = [];
    for (const seed of [0, 1000, 2000, 3000])
      results.push(await flown('compare', 'ace', twin, '--seed', `${seed}`, '--runs', '60'));
    console.log(results.map(({ summary }) => summary).join('\n'));
    expect(results.filter(({ identical }) => identical)).toEqual([]);
    expect(results.filter(({ verdict }) => ['better', 'worse'].includes(verdict)).length).toBeLessThanOrEqual(
      1,
    );
  });

  it.each([[[]], [['--against', 'builtin:fighter']]])(
    'calls an ace that cannot turn worse within 40 fights, with %j',
    async (flags) => {
      const stiff = write('stiff.lua', ACE.replace('"g limit", 7.3, 2', '"g limit", 1.3, 1'));
      const { verdict, fights, summary } = await flown('compare', 'ace', stiff, ...flags);
      console.log(summary);
      expect([verdict, fights <= 40]).toEqual(['worse', true]);
    },
  );
});

describe('hunt', () => {
  const mission = write('patrol.yaml', PATROL);

  it.each(BUG_KINDS)('is given a %s that shows on under 5% of starts', async (kind) => {
    const ai = `scout=${write(`${kind}.lua`, pilotWith([kind]))}`;
    const guarded = write(
      'guarded.yaml',
      `${PATROL}  - { no_finding: terrain }\n  - { no_script_error: any }\n`,
    );
    const { json } = await command('test', guarded, '--ai', ai, '--starts', '400', '--json');
    const failing = new Set(
      json.missions[0].expectations.flatMap(({ failures }) => failures.map(({ start }) => start)),
    );
    console.log(kind, failing.size, 'of 400');
    expect(failing.size).toBeGreaterThan(0);
    expect(failing.size).toBeLessThan(20);
  });

  it.each([0, 1000, 2000, 3000, 4000])(
    'finds all three within 300 flights, and shrinks them, from seed %i',
    async (seed) => {
      const script = write('pilot.lua', pilotWith(BUG_KINDS));
      const out = join(dirname(mission), `found-${seed}`);
      const { flights, failures } = await flown(
        'hunt',
        mission,
        '--ai',
        `scout=${script}`,
        '--seed',
        `${seed}`,
        '--out',
        out,
      );
      console.log(
        flights,
        failures.map(({ text }) => text),
      );
      expect(failures.map(({ kind }) => kind).sort()).toEqual(BUG_KINDS.toSorted());
      expect(flights).toBeLessThanOrEqual(300);
      expect(Math.max(...failures.map(({ values }) => Object.keys(values).length))).toBeLessThanOrEqual(2);
      const statuses = async () => {
        const all = [];
        for (const failure of failures) all.push((await command('test', failure.mission)).status);
        return all;
      };
      expect(await statuses()).toEqual([1, 1, 1]);
      write('pilot.lua', pilotWith([]));
      expect(await statuses()).toEqual([0, 0, 0]);
    },
  );
});
