import { scenario } from '../test/scenario';
import { Debugger } from './support/debugger';
import { Editor } from './support/editor';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter } from './support/sortie';

sharePage();

const orbit = (aileron: string) => `function compute_control(s)
  local slip = guidance.sideslip(s.quat, s.vel)
  local roll = guidance.${aileron}
  local pull = guidance.elevator_for_altitude_hold(s.quat, s.pos, s.vel, 600)
  return { aileron = roll, elevator = pull, throttle = 0.65, rudder = guidance.rudder_to_coordinate(slip) }
end`;

test('two clicks lead from a crash to the endless roll behind it, and the cure holds its bank', async ({
  sortie,
  page,
}) => {
  const debug = new Debugger(page);
  const lua = orbit('bank_to_turn_aileron(1)');
  const me = { id: 'me', lua, loadout: Array(8).fill('~'), pos: [3000, 600, 0], heading: 270, speed: 150 };
  const scene = { objects: [{ id: 'other', ...FIGHTER }, me] };
  const { findings } = scenario(endingAfter(30, scene)).fly().report;
  await sortie.visitScene(scene, 30);
  await sortie.hash();

  await sortie.panel('Findings');
  await expect(debug.findings.filter({ hasText: 'terrain' })).toContainText('bank_to_turn_aileron');
  await debug.findings.filter({ hasText: 'rolled past 90°' }).click();
  await sortie.timeline.expectTick(findings.find(({ kind }) => kind === 'inverted')!.tick);
  await expect(sortie.entity('me')).toHaveAttribute('aria-selected', 'true');
  await debug.expectCursorLine(3);
  await debug.expectCode('bank_to_turn_aileron(1) roll = 0.6366');

  await sortie.timeline.seek(1800);
  await expect(sortie.selected).toContainText('flew into the terrain');
  await sortie.type(orbit('turn_aileron(s.quat, s.pos, 1)'));
  await debug.press(/^From the start/);
  await expect(debug.ghost).toContainText('Differs from tick');
  await expect(page.getByRole('tabpanel', { name: 'Findings' })).toContainText('Nothing went wrong');
  await sortie.timeline.expectTick(1800);
  await expect.poll(() => sortie.reading('Bank')).toBeCloseTo(45, -1);
});

const CLIMBER = `local limits = require("limits")
function compute_control(state, tick)
  local pull = 0
  if state.pos.y < 600 then
    pull = limits.ease(0.25)
  else
    pull = -0.1
  end
  if tick % 50 == 20 then
    pull = 0
  end
  return { elevator = pull }
end`;

test('the source shows a tick, other ticks of a line, and the whole run', async ({ sortie, page }) => {
  const [debug, editor] = [new Debugger(page), new Editor(page)];
  const waiter =
    'function ai_main()\n  for lap = 1, 1000 do\n    coroutine.yield({ throttle = 1 })\n  end\nend';
  await sortie.visitScene(
    {
      objects: [
        { id: 'me', lua: CLIMBER },
        { id: 'waiter', lua: waiter },
      ],
      files: { 'ai/limits.lua': 'return {\n  ease = function(most)\n    return most / 2\n  end,\n}' },
      top: { anchor: 'home' },
    },
    1,
  );
  await sortie.hash();
  await sortie.timeline.seek(30);
  await debug.expectLit([3, 4, 5, 9, 12]);
  await debug.expectCode('limits.ease(0.25) pull = 0.125');
  await debug.expectCode('⇒ {elevator=0.125}');

  await sortie.panel('Script');
  await expect(debug.column('Returned')).toContainText('elevator 0.125');
  await expect(debug.column('Upvalues')).toContainText('limits');
  await debug
    .column('Locals')
    .getByRole('button', { name: /^state/ })
    .click();
  await expect(debug.column('Locals')).toContainText('hp');

  await sortie.panel('Console');
  await editor.goToEndOf(10);
  await editor.press('Alt+.');
  await sortie.timeline.expectTick(70);
  await debug.expectLit([3, 4, 5, 9, 10, 12]);
  await debug.condition.fill('tick > 200');
  await debug.condition.press('Enter');
  await sortie.timeline.expectTick(220);
  await debug.press('Previous tick on which');
  await expect(debug.notice('does not run line 10 with tick > 200 before tick 220')).toBeVisible();

  await debug.press('Whole run');
  await debug.expectCode('limits.ease(0.25) every tick');
  await debug.expectCode('pull = 0 2% of ticks');
  await expect
    .poll(async () => (await debug.dimmed.allTextContents()).join('').replace(/\s/g, ''))
    .toBe('pull=-0.1');
  await debug.press('Whole run');
  await editor.goToEndOf(1);
  await editor.expectNextProblem('guidance.altitude');

  await editor.goToEndOf(5);
  await editor.press('Alt+j');
  await expect(editor.activeTab).toContainText('limits.lua');
  await debug.expectCode('return most / 2 most = 0.25');

  await sortie.entity('waiter').click();
  await sortie.panel('Script');
  await expect(debug.column('Waits at')).toContainText('waiter.lua:3');
  await expect(debug.column('Locals')).toContainText('lap 221');
  await debug.expectCode('waits here');
});

test('wasted shots are named, and each change of a contact has its reason', async ({ sortie, page }) => {
  const debug = new Debugger(page);
  const weave =
    'aileron = guidance.turn_aileron(state.quat, state.pos, 0), rudder = tick % 240 < 120 and 1 or -1';
  const scene = {
    objects: [
      { id: 'weaver', type: FIGHTER.type, lua: pilot('', `throttle = 1, elevator = 0.03, ${weave}`) },
      { id: 'foe', ...FIGHTER, side: 'red', pos: [6000, 3000, 2000] },
      { id: 'holder', pos: [0, 3000, -40_000], lua: pilot('', 'release = tick < 300') },
      {
        id: 'pulser',
        pos: [0, 3000, -41_000],
        loadout: ['builtin:cannon', '~', '~', '~', '~', '~'],
        lua: pilot('', 'weapon_station = 5, release = tick % 2 == 0'),
      },
    ],
  };
  const flight = scenario(endingAfter(8, scene)).fly();
  const changes = flight.eventsOf('contact').filter(({ entity, target }) => entity === 0 && target === 1);
  const slipped = changes.find(
    ({ state }, place) => state === 'detected' && changes[place - 1]?.state === 'locked',
  )!;
  await sortie.visitScene(scene, 8);
  await sortie.expectHash(flight.report.hash);

  await sortie.panel('Findings');
  await expect(
    debug.findings.filter({ hasText: 'holder' }).filter({ hasText: 'holding release is one shot' }),
  ).toHaveCount(1);
  await expect(debug.findings.filter({ hasText: 'pulser' })).toContainText('station 5 is empty');
  expect(flight.report.entities.map(({ shots }) => shots)).toEqual([0, 0, 1, 0]);

  await sortie.timeline.seek(0);
  await sortie.panel('Why not');
  const rows = debug.column('Changes').getByRole('button');
  for (const [place, { state, reason }] of changes.entries())
    await expect(rows.nth(place)).toContainText(`${state}: ${reason}`);
  await rows.nth(changes.indexOf(slipped)).click();
  await sortie.timeline.expectTick(slipped.tick);
  await expect(debug.column('Sensors')).toContainText(/Seen, but [\d.]+° (left|right) of the track lobe/);
  await expect(debug.column('Stations')).toContainText('Every round would miss');

  await debug.press('Swap the two');
  await expect(debug.column('Sensors')).toContainText(
    /foe has detected weaver.*radar.*° left of the search lobe/,
  );
});

const WASP = `local tasks = require("scheduler").new()
tasks:add({ name = "patrol", base = 2000, monitor = function() return { throttle = 1 } end })
tasks:add({
  name = "return fire",
  base = 4600,
  weight = function(self)
    return world.get_elapsed_time() > 2 and self.base or 0, { grudge = 50 }
  end,
})
function compute_control(state) return tasks:update(state) or {} end`;

test('a click on a task switch tells why, and opens the weight function that won', async ({
  sortie,
  page,
}) => {
  await sortie.visitScene({ objects: [{ id: 'wasp', type: 'starter:shrike', lua: WASP }] }, 4);
  await sortie.hash();
  await sortie.timeline.seek(30);
  const bars = sortie.selected.getByRole('list', { name: 'Task weights' });
  await expect(bars.getByRole('button', { name: /patrol/ })).toHaveAttribute('title', /2000, opportunistic/);

  const lane = (await sortie.timeline.root.getByText('Task', { exact: true }).boundingBox())!;
  const track = (await sortie.timeline.playhead.boundingBox())!;
  await expect(sortie.timeline.root.getByText('Weights', { exact: true })).toBeVisible();
  await page.mouse.click(track.x + track.width * 0.7, lane.y + lane.height / 2);

  await expect(sortie.selected.getByLabel('Reason for the last switch')).toContainText(
    'return fire scored 4650 (base 4600, grudge 50) against 2000 for patrol',
  );
  await expect(bars.getByRole('button', { name: /return fire/ })).toHaveAttribute(
    'title',
    /interrupt\nbase: 4600\ngrudge: 50/,
  );
  await expect(sortie.selected.getByRole('button', { name: 'wasp.lua:6' })).toBeVisible();
});

test('an edit or a slider goes on from the playhead, with its variables and a ghost', async ({
  sortie,
  page,
}) => {
  const debug = new Debugger(page);
  const lua = `local count, spare = 0, 0\n${pilot(
    'count, spare = count + 1, count if tick == 100 then print("counted", count) end',
    'throttle = sortie.param("power", 0.5, 0, 1)',
  )}`;
  const scene = { objects: [{ id: 'me', lua }] };
  await sortie.visitScene(scene, 3);
  const before = await sortie.hash();
  await sortie.timeline.seek(60);

  await sortie.type(`${lua} if`);
  await debug.press('Go on from 0:01.00');
  await expect(debug.notice('cannot go on')).toContainText('ai/me.lua:6');
  await sortie.expectHash(before);

  const text = `-- moved\n${lua.replaceAll('spare', 'last').replace('counted', 'now').replace('throttle', 'elevator = 0.2, throttle')}`;
  await sortie.type(text);
  await debug.expectLit([]);
  await page.keyboard.press('Control+Alt+Enter');
  await expect(debug.notice('`spare` is not in the new version')).toBeVisible();
  await expect(debug.ghost).toContainText('Differs from tick 60');
  await expect(sortie.log).toContainText(/now\s+101/);
  await expect(page.getByRole('group', { name: 'Edits' })).toBeHidden();
  const inputs = [{ kind: 'edit', tick: 60, pack: 'test', path: 'ai/me.lua', text } as const];
  await sortie.expectHash(scenario({ ...endingAfter(3, scene), inputs }).fly().report.hash);
  await debug.press('Differs from tick');
  await expect(sortie.timeline.playhead).toHaveAttribute('aria-valuetext', /first tick that differs/);

  await sortie.timeline.seek(120);
  await debug.expectLit([4, 5]);
  await sortie.panel('Params');
  await page.getByLabel('Value of power').fill('1');
  await page.keyboard.press('Enter');
  await expect(debug.ghost).toContainText('Differs from tick 120');
  await expect((await sortie.panel('Plots')).getByRole('figure', { name: 'Airspeed' })).toContainText(
    'me before',
  );
});
