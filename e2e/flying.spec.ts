import { scenario } from '../test/scenario';
import { expectAccessible } from './support/access';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter } from './support/sortie';

sharePage();

test('a first visit flies the furball beside its script, with the hash that Node gives', async ({
  sortie,
  page,
}) => {
  await sortie.visit();
  await expect(sortie.mission).toHaveValue('starter:furball');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await sortie.timeline.reach(30);
  await sortie.timeline.seek(60);
  await expect(sortie.entity('blue1')).toHaveAttribute('aria-selected', 'true');
  await expect(
    sortie.selected.getByRole('list', { name: 'Task weights' }).locator('[aria-current=true]'),
  ).toHaveCount(1);
  await expect(page.getByRole('tab', { name: /ace\.lua/ })).toBeVisible();

  await test.step('axe finds nothing serious in either theme', async () => {
    await sortie.timeline.seek(180);
    await sortie.code.waitFor();
    await expectAccessible(page, 'html');

    await page.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'dark and light' }).click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await (await sortie.panel('Plots')).getByRole('figure').first().waitFor();
    await expectAccessible(page, 'html');

    await page.getByRole('button', { name: 'Docs' }).click();
    await expect(page.getByRole('article').getByRole('heading', { level: 1 })).toHaveText('The page');
    await expectAccessible(page, '[role=dialog]');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Docs' })).toBeFocused();
  });

  await sortie.type('local error = guidance');
  await page.keyboard.type('.');
  await expect(page.locator('.suggest-widget')).toContainText('altitude');
  await page.keyboard.press('Escape');

  const flight = scenario({ mission: 'furball' }).fly();
  expect(flight.eventsOf('hit').length).toBeGreaterThan(0);
  await sortie.expectHash(flight.report.hash);
});

test('sines, powers, dice and the order of pairs give one hash in Node and in the browser', async ({
  sortie,
}) => {
  const lua = `local gains = { a = 0.1, b = 0.2, [0.5] = 0.3, [{}] = 0.4, [print] = 0.5 }
    ${pilot(
      'local roll = 0 for _, gain in pairs(gains) do roll = roll * 0.7 + gain * math.sin(tick / 37) end',
      'aileron = roll, elevator = 0.3 * math.random() ^ 1.7, throttle = 1, trigger = tick % 90 < 9',
    )}`;
  const objects = ['blue', 'blue', 'red', 'red'].map((side) => ({ type: FIGHTER.type, side, lua }));
  await sortie.visitScene({ objects }, 10);
  const { report } = scenario(endingAfter(10, { objects })).fly();
  expect(report.entities.map((entity) => entity.script_errors)).toEqual([0, 0, 0, 0]);
  await sortie.expectHash(report.hash);
});

test('an edit changes the flight on Ctrl+Enter', async ({ sortie }) => {
  await sortie.visitScene({ objects: [{ type: FIGHTER.type, lua: pilot() }] }, 2);
  await sortie.timeline.seek(60);
  expect(Math.abs(await sortie.reading('Bank'))).toBeLessThan(2);

  await sortie.type(pilot('', 'aileron = 0.2'));
  await sortie.run();
  await sortie.timeline.seek(60);
  await expect.poll(() => sortie.reading('Bank')).toBeGreaterThan(10);
});

test('the log and the hash are the same at quarter speed, throttled, hidden and after a pause', async ({
  sortie,
  page,
}) => {
  const scene = { objects: [{ lua: pilot('print(tick)') }] };
  const { hash } = scenario(endingAfter(2, scene)).fly().report;
  await sortie.visitScene(scene, 2);
  await sortie.expectHash(hash);
  const log = await sortie.saved('Save the log');
  const printed = log.match(/(?<=\tprint\t)\d+/g)!.map(Number);
  expect(printed.length).toBeGreaterThan(120);
  expect(printed).toEqual(printed.map((_, tick) => tick));

  async function expectTheSameAfter(ordeal: () => Promise<unknown>) {
    await sortie.run();
    await ordeal();
    await sortie.expectHash(hash);
    expect(await sortie.saved('Save the log')).toBe(log);
  }
  const devtools = await page.context().newCDPSession(page);

  await sortie.timeline.setSpeed(0.25);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 3 });
  await expectTheSameAfter(() => sortie.timeline.reach(10));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  // A hidden tab gets no animation frames. When they come back, their clock is an hour on.
  await page.evaluate(() => {
    const [request, waiting] = [requestAnimationFrame, [] as FrameRequestCallback[]];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    addEventListener('shown', () => {
      window.requestAnimationFrame = (callback) => request((nowMs) => callback(nowMs + 3_600_000));
      waiting.forEach((callback) => requestAnimationFrame(callback));
    });
  });
  await page.keyboard.press('Control+Enter');
  await sortie.expectStarted();
  await page.evaluate(() => dispatchEvent(new Event('shown')));
  await sortie.expectHash(hash);
  expect(await sortie.saved('Save the log')).toBe(log);
  await sortie.timeline.reach(5);
  expect(await sortie.timeline.tick()).toBeLessThan(printed.length - 1);
});

test('a slider applies from the playhead, and a setting or a seed flies the mission anew', async ({
  sortie,
  page,
}) => {
  const scene = {
    objects: [{ type: FIGHTER.type, lua: pilot('', 'aileron = sortie.param("roll", 0, -1, 1)') }],
  };
  const hashOf = (changes: object) => scenario({ ...endingAfter(3, scene), ...changes }).fly().report.hash;
  await sortie.visitScene(scene, 3);
  await sortie.timeline.seek(60);
  await sortie.panel('Params');
  await page.getByRole('slider', { name: 'roll' }).fill('0.5');
  await sortie.expectHash(hashOf({ inputs: [{ tick: 60, kind: 'param', name: 'roll', value: 0.5 }] }));

  await page.getByRole('button', { name: 'Run the next seed' }).click();
  await sortie.expectHash(hashOf({ params: { roll: 0.5 }, seed: 1 }));

  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Time limit, seconds').fill('2');
  await page.keyboard.press('Enter');
  await page.getByLabel('Difficulty').selectOption('cadet');
  await sortie.expectHash(
    hashOf({ params: { roll: 0.5 }, seed: 1, seconds: 2, settings: { difficulty: 'cadet' } }),
  );
});
