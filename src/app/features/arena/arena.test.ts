import { expose, wrap } from 'comlink';
import { afterEach, expect, it } from 'vitest';
import { isolateEachTest, packTexts, printed, until, visit, zipped } from '../../../../test/app';
import { flipsOf } from '../../../run';
import { firstDivergence } from '../../state/recording';
import { createPoolApi } from '../../worker/pool-api';
import { createComparer } from './comparison';
import { createHunter } from './hunting';
import { createPool } from './pool';
import { createArena } from './tournament';

isolateEachTest();

const ports = [];
afterEach(() => ports.splice(0).forEach((port) => port.close()));

const IDLE = 'function compute_control() return { throttle = 1 } end\n';
/** An error forfeits a fight, so each is over within a few ticks. */
const erring = (when) =>
  `function compute_control(state, tick) if ${when} then error("no") end return { throttle = 0.5 } end\n`;
/** An aircraft's velocity reads as zero on its first tick. */
const WHEN_SLOW = 'tick == 3 and state.vel.x ^ 2 + state.vel.y ^ 2 + state.vel.z ^ 2 < 189.5 ^ 2';

const mission = (more = '') => `name: Pass
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152 }
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: one, type: "builtin:debug-entity", side: blue, pos: [0, 3000, 0], heading: 0, speed: 220, ai: lua mine }
  - { id: two, type: "builtin:debug-entity", side: red, pos: [3000, 3000, 0], heading: 0, speed: 220, ai: lua idle }
vary:
  - { of: one, speed: [160, 240] }
  - { of: two, speed: [160, 240] }
triggers:
  - { on: timer(0.1), do: mission_success }
${more}`;

const MINE = { pack: 'own', path: 'ai/mine.lua' };

async function pageWith(mine, more = '') {
  const app = await visit();
  const files = { [MINE.path]: mine, 'ai/idle.lua': IDLE, 'missions/pass.yaml': mission(more) };
  await app.changes.openPack(zipped(packTexts('own', 'unused', files)));
  await app.source.flyMission('own:pass');
  const pool = createPool(app, {
    cores: 2,
    launch() {
      const { port1, port2 } = new MessageChannel();
      ports.push(port1);
      expose(createPoolApi(), port2);
      return { api: wrap(port1), terminate: () => port1.close() };
    },
  });
  return { app, pool };
}

function arenaOf({ app, pool }, runs) {
  const arena = createArena(app, pool);
  arena.chooseMission('own:pass');
  arena.choose({ lines: ['lua mine', 'lua idle'], runs });
  return arena;
}

const problems = (app) => app.notices.get().notices.flatMap(({ tone, text }) => (tone === 'bad' ? text : []));

it('says where a pilot loses, and plays a fight from its start without changing the page’s settings', async () => {
  const page = await pageWith(erring(WHEN_SLOW));
  const arena = arenaOf(page, 40);
  await arena.start();
  const { summary, fights } = arena.get();
  expect(summary[1]).toMatch(/^mine loses .* when it starts slower than 190 m\/s, against 0 of/);

  const lost = fights.find(({ end, between }) => end === 'error' && between[0] === 1);
  await arena.watch(lost);
  expect(page.app.run.get().flown.spec).toMatchObject({ start: lost.start, ai: { two: 'lua mine' } });
  expect(page.app.settings.get()).toMatchObject({ start: 0, ai: {} });

  arena.choose({ starts: 'fixed', runs: 4 });
  await arena.start();
  expect(arena.get().summary).toEqual([expect.stringContaining('own start alone: 0 won, 4 drawn, 0 lost')]);
});

it('keeps its workers from job to job, takes jobs in turn, and gives each the texts that it began with', async () => {
  const page = await pageWith(IDLE);
  const [first, second] = [arenaOf(page, 1000), arenaOf(page, 2)];
  const cancelled = first.start();
  page.app.files.edit(MINE, erring('true'));
  const waiting = second.start();
  await until(() => first.get().fights.length > 0);
  expect([first, second].map(({ job }) => job.get().status)).toEqual(['flying', 'waiting']);

  first.job.cancel();
  await Promise.all([cancelled, waiting]);
  expect(first.get().fights).toHaveLength(first.job.get().flown);
  expect(first.get().summary).toEqual([]);
  expect(new Set(first.get().fights.map(({ end }) => end))).toEqual(new Set(['time']));
  expect(second.get().fights.map(({ end }) => end)).toEqual(['error', 'error']);
  expect(ports).toHaveLength(2);
  expect(problems(page.app)).toEqual([]);
});

it('drops a job with its source, and flies another after one that failed', async () => {
  const page = await pageWith(IDLE);
  const arena = arenaOf(page, 2);
  arena.choose({ lines: ['lua absent', 'lua idle'] });
  await arena.start();
  expect(problems(page.app)).toEqual([expect.stringMatching(/^The tournament cannot be flown\. .*absent/)]);

  arena.choose({ lines: ['lua mine', 'lua idle'], runs: 1000 });
  const flying = arena.start();
  await until(() => arena.get().fights.length > 0);
  await page.app.source.open({ kind: 'draft' });
  await flying;
  expect([arena.get().fights, arena.job.get()]).toEqual([[], { status: 'idle', flown: 0, total: 0 }]);
});

it.each(['each other', 'lua idle', 'expectations'])(
  'calls a bad edit worse against %s, and shows a flipped start with the old flight as its ghost',
  async (against) => {
    const { app, pool } = await pageWith(IDLE, 'expect:\n  - no_script_error: any\n');
    const comparer = createComparer(app, pool);
    app.files.show(MINE);
    expect(comparer.terms()).toMatchObject({ pilot: { name: 'mine' }, mission: 'own:pass', earlier: null });
    app.files.edit(MINE, erring('true'));
    comparer.choose({ against });
    await comparer.start();
    const { flown, result } = comparer.get();
    expect(result.verdict).toBe('worse');

    const [flip] = flipsOf(flown.comparison, result);
    await comparer.watch(flip);
    await printed(app);
    const { recording, ghost } = app.playback.transport.get();
    const faultsOfOne = (each) => each.frameAt(each.lastTick).entities[0].facet('faults').length;
    expect([recording, ghost].map(faultsOfOne)).toEqual([1, 0]);
    expect(firstDivergence(recording, ghost)).not.toBeNull();
    expect(app.run.get().flown.spec.start).toBe(flip.start);
  },
);

it('shares a flight of the new version, but none that holds the old one too', async () => {
  const { app, pool } = await pageWith(IDLE);
  const comparer = createComparer(app, pool);
  app.files.edit(MINE, erring('true'));
  const linkAgainst = async (against) => {
    comparer.choose({ line: 'lua mine', against });
    await comparer.start();
    await comparer.watch(comparer.get().result.rounds[0]);
    const { spec, edits } = app.run.get().flown;
    return app.run.ask((api) => api.packs.link(spec, edits, {}));
  };
  expect((await linkAgainst('lua idle')).packs.map(({ id }) => id)).toEqual(['own']);
  await expect(linkAgainst('each other')).rejects.toThrow('two versions');
});

it('offers the versions of a module from the history, and flies the old one only in the old pilot', async () => {
  const { app, pool } = await pageWith('require("habit")\n');
  const habit = { pack: 'own', path: 'ai/habit.lua' };
  await app.changes.putFile(habit, erring('true'));
  await app.changes.putFile(habit, IDLE);
  await app.saved.flush();
  const comparer = createComparer(app, pool);
  comparer.choose({ line: 'lua mine' });
  await comparer.readHistory();
  expect(comparer.terms().versions).toMatchObject([{ ...habit, text: erring('true') }]);
  await comparer.start();
  expect(comparer.get().result.verdict).toBe('better');
});

it('hunts the page’s mission, plays what it found, and keeps that as a mission that fails until it is mended', async () => {
  const { app, pool } = await pageWith(erring(WHEN_SLOW));
  const hunter = createHunter(app, pool);
  hunter.setRuns(8);
  await hunter.start();
  const [found] = hunter.get().failures;
  expect(found.text).toMatch(/^one has a script error when it starts at 180 m\/s/);
  const verdicts = async () => (
    await printed(app),
    app.playback.recording.status.verdicts.map(({ status }) => status)
  );

  await hunter.watch(found);
  expect(await verdicts()).toEqual(['fail']);
  expect(app.files.get().edits).toEqual({});

  await hunter.keep(found);
  expect(app.settings.get().mission).toBe('own:pass-script-error');
  expect(await verdicts()).toEqual(['fail']);
  app.files.edit(MINE, IDLE);
  await app.run.fly();
  expect(await verdicts()).toEqual(['pass']);
});
