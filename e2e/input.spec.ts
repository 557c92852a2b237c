import type { Page } from '@playwright/test';
import { craft, drone } from '../test/packs/pilots';
import { scenario } from '../test/scenario';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter } from './support/sortie';

sharePage();

test.use({ editor: false });

// `window.voices` counts the sounds that have been started.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.voices = 0;
    AudioScheduledSourceNode.prototype.start = function (...times) {
      window.voices++;
      start.apply(this, times);
    };
  });
});

type Pad = 'working' | 'rejecting' | 'no actuator';

/** Stands in for the Gamepad API. `window.pads` can be changed, and `window.felt` lists what the working one was told. */
function plugIn(page: Page, kinds: Pad[]) {
  return page.evaluate((kinds) => {
    const felt: unknown[] = [];
    const refuse = () => Promise.reject(new DOMException('Hidden', 'InvalidStateError'));
    const actuators = {
      working: {
        effects: ['dual-rumble', 'trigger-rumble'],
        playEffect: async (type, effect) => felt.push({ type, ...effect }),
        reset: async () => felt.push('reset'),
      },
      rejecting: { playEffect: refuse, reset: refuse },
    };
    const pads = kinds.map((kind) => ({
      connected: true,
      axes: [0, 0, 0, 0],
      buttons: [],
      vibrationActuator: actuators[kind],
    }));
    Object.assign(window, { felt, pads });
    navigator.getGamepads = () => [null, ...pads];
  }, kinds);
}

test('rumble is clamped, shown with any pad or none, stopped by a pause and silent when scrubbing', async ({
  sortie,
  page,
}) => {
  const lua = pilot(
    'if tick == 10 then rumble(2, -1, 60000) elseif tick == 600 then rumble_triggers(0.5, 0.25, 100) end',
  );
  await sortie.visitScene({ objects: [{ type: FIGHTER.type, lua }] }, 12);
  const indicator = page.getByRole('group', { name: 'Rumble' });
  const felt = () => page.evaluate(() => window.felt);

  for (const pads of [[], ['no actuator'], ['rejecting'], ['rejecting', 'working']] as Pad[][]) {
    await sortie.timeline.seek(0);
    await expect(indicator).toHaveCount(0);
    await plugIn(page, pads);
    await sortie.timeline.press('Play');
    await expect(indicator).toHaveText('1.00 / 0.00 · 5000 ms');
  }
  await sortie.timeline.press('Pause');
  const main = { type: 'dual-rumble', strongMagnitude: 1, weakMagnitude: 0, duration: 5000 };
  expect(await felt()).toEqual([main, 'reset']);

  await sortie.timeline.seek(20);
  await sortie.timeline.seek(601);
  await expect(indicator).toContainText('triggers 0.50 / 0.25');
  expect(await felt()).toHaveLength(2);

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await sortie.timeline.press('Play');
  await expect
    .poll(felt)
    .toContainEqual(expect.objectContaining({ type: 'trigger-rumble', leftTrigger: 0.5, duration: 100 }));
});

test('a run flown by keyboard and gamepad keeps in step, and repeats with the same hash', async ({
  sortie,
  page,
}) => {
  const scene = { objects: [FIGHTER] };
  await sortie.visitScene(scene, 60);
  const scripted = await sortie.hash();
  await sortie.timeline.seek(10);
  await plugIn(page, ['no actuator']);

  await page.keyboard.press('y');
  await page.keyboard.down('d');
  await expect.poll(() => sortie.reading('Bank'), { intervals: [50] }).toBeGreaterThan(5);
  await page.keyboard.up('d');
  await page.evaluate(() => (window.pads[0].axes[1] = 0.7));
  await expect.poll(() => sortie.reading('Load'), { intervals: [50] }).toBeGreaterThan(2);
  await sortie.timeline.press('Pause');
  const flownTo = Number(await sortie.timeline.playhead.getAttribute('aria-valuemax'));
  expect(flownTo - (await sortie.timeline.tick())).toBeLessThanOrEqual(61);

  await page.getByRole('button', { name: 'Hand back' }).click();
  const byHand = await sortie.hash();
  expect(byHand).not.toBe(scripted);
  await page.keyboard.press('Control+Shift+Enter');
  await expect(sortie.timeline.root.getByRole('button', { name: 'Pause' })).toBeVisible();
  await sortie.expectHash(byHand);
  await sortie.run();
  await sortie.expectHash(scripted);
});

test('an admin command is completed, recorded as input and recalled', async ({ sortie, page }) => {
  const scene = { objects: [FIGHTER, { id: 'victim', ...FIGHTER }] };
  await sortie.visitScene(scene, 2);
  await sortie.timeline.seek(60);
  await sortie.prompt.fill('ki');
  await expect(page.locator('#command-hint')).toContainText('kill');
  await page.keyboard.press('Tab');
  await page.keyboard.type('vic');
  await page.keyboard.press('Tab');
  await expect(sortie.prompt).toHaveValue('kill 1 ');
  await page.keyboard.press('Enter');

  await expect(sortie.log).toContainText('> kill 1');
  const inputs = [{ tick: 60, kind: 'command', line: 'kill 1' }] as const;
  await sortie.expectHash(scenario({ ...endingAfter(2, scene), inputs }).fly().report.hash);
  await page.keyboard.press('ArrowUp');
  await expect(sortie.prompt).toHaveValue('kill 1');
});

test('an order from the inspector reaches a whole wing, and shows in the queue and the graph', async ({
  sortie,
}) => {
  const objects = [
    craft('alpha1', 'lancet', 'blue', [0, 0, 0]),
    craft('alpha2', 'lancet', 'blue', [0, 0, 200]),
    craft('tug', 'tender', 'blue', [0, -200, 0], drone()),
    craft('ward', 'drover', 'blue', [1500, 0, 0], drone()),
  ];
  const data = { wings: { alpha: ['alpha1', 'alpha2'] } };
  await sortie.visitScene({ objects, top: { space: true, anchor: { lat: 46.5, lon: 152 }, data } }, 20);
  const { selected, timeline } = sortie;
  const form = selected.getByRole('group', { name: 'New order' });
  const graph = selected.getByRole('group', { name: 'Graph of modes' });
  const current = graph.locator('button[aria-current="true"]');

  await timeline.seek(120);
  await expect(selected).toContainText('It has no orders.');
  await expect(current).toContainText('still');
  await expect(form.getByRole('button', { name: 'Send' })).toBeDisabled();

  await form.getByLabel('Order', { exact: true }).selectOption('Guard');
  await form.getByLabel('Target').selectOption('ward');
  await form.getByLabel('Whole wing').check();
  await form.getByRole('button', { name: 'Send' }).click();
  await expect(sortie.log).toContainText('Ordered alpha1 and its wing: guard ward.');

  await timeline.seek(240);
  await sortie.entity('alpha2').click();
  await expect(selected.getByRole('row', { name: '80 guard ward active' })).toBeVisible();
  await expect(current).toContainText('guard › come_back');
  await expect(
    graph.getByRole('img', { name: /still → guard\/come_back, 1×.*ordered: ward/ }),
  ).toBeAttached();

  await graph.getByRole('button', { name: /still/ }).click();
  await expect(graph.getByRole('listitem')).toHaveCount(2);
  await expect(selected).toContainText('It has no orders.');
});

test('the music state, a tower’s queue and an intruder are shown, and sound waits to be asked for', async ({
  sortie,
  page,
}) => {
  const lua = pilot(
    'if tick == 0 then world.set_music_state("combat") atc.request_takeoff("builtin:airfield") end',
  );
  const zones = [
    {
      id: 'border',
      owner: 'red',
      type: 'circle',
      center: [0, 0, 0],
      radius: 50_000,
      alt_floor: 0,
      alt_ceiling: 9000,
    },
  ];
  await sortie.visitScene(
    { objects: [{ id: 'guest', type: FIGHTER.type, lua }], top: { airspace_zones: zones } },
    20,
  );
  await sortie.timeline.seek(120);
  await expect(page.getByRole('group', { name: 'Music state' })).toHaveText('combat');
  await expect(await sortie.panel('Airspace')).toContainText(/guest\s*hostile\s*2\.0 s/);
  const tower = await sortie.panel('Tower');
  await expect(tower).toContainText('guest');
  await expect(tower.getByRole('list', { name: 'Radio calls' })).toContainText(/take-?off/i);

  expect(await page.evaluate(() => window.voices)).toBe(0);
  await page.getByRole('button', { name: 'Sound' }).click();
  await sortie.timeline.press('Play');
  await expect.poll(() => page.evaluate(() => window.voices)).toBeGreaterThan(4);
});
