import { endOfRecording } from '../src/run';
import { scenario } from '../test/scenario';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter } from './support/sortie';

sharePage();

// Each 'second' event runs the page's once-a-second timers, so that a test need not sit out the watchdog's patience.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const repeat = setInterval;
    window.setInterval = (callback, ms) => {
      if (ms === 1000) addEventListener('second', callback);
      return repeat(callback, ms);
    };
  });
});

test('an error on every tick is one line, and a click goes to its first tick', async ({ sortie, page }) => {
  const lua = pilot('if tick >= 30 then guidance.pitch_error_from_alt(state.quat, 250) end');
  const scene = {
    objects: [
      { id: 'lead', ...FIGHTER },
      { id: 'wing', lua },
    ],
  };
  await sortie.visitScene(scene, 2);
  const ticks = endOfRecording(scenario(endingAfter(2, scene)).fly().run);

  await expect(sortie.errors).toHaveCount(1);
  for (const part of ['tick 30', 'wing', 'pitch_error_from_alt', `× ${ticks - 30}`, 'ai/wing.lua:2']) {
    await expect(sortie.errors).toContainText(part);
  }
  await expect(sortie.log).not.toContainText('pitch_error_from_alt');

  await sortie.errors.click();
  await sortie.timeline.expectTick(30);
  await expect(sortie.entity('wing')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('tab', { name: /wing\.lua/ })).toHaveAttribute('aria-selected', 'true');
});

test('a script that cannot fly gets a badge, and the near name is suggested', async ({ sortie }) => {
  await sortie.visitScene(
    {
      objects: [
        { id: 'module', lua: `require('instrutor')\n${pilot()}` },
        { id: 'entry', lua: pilot().replace('compute_control', 'compute_controls') },
        { id: 'sound', lua: pilot() },
      ],
      files: { 'ai/instructor.lua': 'return {}' },
    },
    2,
  );
  await expect(sortie.entity('module')).toContainText('no working controller');
  await expect(sortie.entity('entry')).toContainText('no working controller');
  await expect(sortie.entity('sound')).not.toContainText('no working controller');
  await expect(sortie.errors.filter({ hasText: 'instrutor' })).toContainText('instructor');
  await expect(sortie.errors.filter({ hasText: 'compute_controls' })).toContainText(/compute_control\b/);
});

test('an endless loop stops its own script and nothing else', async ({ sortie }) => {
  await sortie.visitScene(
    {
      objects: [
        { id: 'stuck', lua: pilot() },
        { id: 'wing', ...FIGHTER },
      ],
    },
    2,
  );
  await sortie.type(pilot('while true do pcall(function() while true do end end) end'));
  await sortie.run();
  await expect(sortie.errors).toContainText('ai/stuck.lua:2');
  await expect(sortie.entity('stuck')).toContainText('no working controller');
  await sortie.timeline.reach(30);

  await sortie.type(pilot('print("free again")'));
  await sortie.run();
  await expect(sortie.log).toContainText('free again');
  await expect(sortie.errors).toHaveCount(0);
});

test('the watchdog restarts a worker that hangs, with the user’s pack and edits', async ({
  sortie,
  page,
}) => {
  const passSecond = () => page.evaluate(() => dispatchEvent(new Event('second')));
  await sortie.visitScene({ objects: [{ lua: pilot() }] }, 1);
  await sortie.type(pilot('print("<b>edited</b>")'));
  const simulator = page.workers().find((worker) => /\/worker[-.]/.test(worker.url()))!;
  await simulator.evaluate(() =>
    setTimeout(() => {
      for (;;);
    }),
  );

  const alert = page.getByRole('alert').filter({ hasText: 'was restarted' });
  await expect.poll(() => passSecond().then(() => alert.count()), { intervals: [0] }).toBe(1);
  await sortie.run();
  await expect(sortie.log).toContainText('<b>edited</b>');
});

test('aircraft whose scripts are missing can be lent to the ace', async ({ sortie, page }) => {
  await sortie.visitScene({ objects: [{ type: 'starter:shrike', ai: 'lua absent', pos: [0, 3000, 0] }] }, 2);
  await expect(page.getByText('1 pilot missing')).toBeVisible();
  await page.getByRole('button', { name: 'Let the ace fly' }).click();
  await expect(sortie.selected.getByRole('combobox', { name: 'Controller' })).toHaveValue('lua ace');
  await expect(page.getByText('1 pilot missing')).toBeHidden();
});
