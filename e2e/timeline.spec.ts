import { scenario } from '../test/scenario';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER, pilot } from './support/pilots';
import { endingAfter } from './support/sortie';

sharePage();

test.use({ editor: false });

test('the selection does not pass to a newcomer with the same index, and scrubbing back restores it', async ({
  sortie,
}) => {
  const director = pilot(`if tick == 300 then world.despawn(0) end
    if tick == 301 then world.spawn("starter:shrike", { x = 0, y = 3000, z = 0 }, 0, "blue") end`);
  await sortie.visitScene(
    {
      objects: [
        { id: 'first', ...FIGHTER },
        { id: 'director', lua: director },
      ],
    },
    8,
  );
  const chosen = sortie.inspector.getByRole('listbox').getByRole('option', { selected: true });

  await sortie.timeline.seek(299);
  await expect(sortie.selected).toContainText('index 0');
  await sortie.timeline.seek(400);
  await expect(sortie.selected).toContainText('removed at 0:05.00');
  await expect(chosen).toContainText('first');
  await sortie.timeline.seek(0);
  await expect(sortie.selected).toContainText('Alt');
  await expect(chosen).toContainText('first');

  await sortie.timeline.seek(400);
  await sortie.inspector.getByRole('listbox').getByRole('option').last().click();
  await expect(sortie.selected).toContainText('index 0');
  await expect(chosen).not.toContainText('first');
});

test('the playhead jumps between events, steps, loops and follows a log line', async ({ sortie, page }) => {
  const lua = pilot(`if tick == 45 then print("here") end
    sortie.mode(tick < 90 and "cruise" or "attack", "", "time is up")`);
  await sortie.visitScene(
    { objects: [{ type: FIGHTER.type, lua }], top: { triggers: [{ on: 'timer(2)', do: 'kill 0' }] } },
    3,
  );
  const { timeline } = sortie;
  await sortie.hash();
  await timeline.seek(1);

  await page.keyboard.press(']');
  await timeline.expectTick(90);
  await expect(timeline.playhead).toHaveAttribute('aria-valuetext', /cruise → attack: time is up/);
  await page.keyboard.press(',');
  await timeline.expectTick(89);
  await sortie.log.getByText('here').click();
  await timeline.expectTick(45);

  await page.keyboard.press('i');
  await timeline.seek(60);
  await page.keyboard.press('o');
  await timeline.press('Play');
  await expect.poll(() => timeline.tick(), { intervals: [0] }).toBeLessThan(60);
  expect(await timeline.tick()).toBeGreaterThanOrEqual(45);

  await timeline.press('Loop a range');
  await timeline.setSpeed(64);
  await expect(page.getByRole('status', { name: 'Outcome' })).toContainText(/Mission success.*0 of 1 alive/);
});

test('plots follow the playhead, and export every tick for each aircraft', async ({ sortie, page }) => {
  const lua = pilot('sortie.plot("=twice", 2 * tick)');
  const scene = {
    objects: [
      { id: 'one', lua },
      { id: 'two', lua, pos: [0, 4000, 900] },
    ],
  };
  await sortie.visitScene(scene, 2);
  await sortie.hash();
  const plots = await sortie.panel('Plots');
  await page.getByRole('button', { name: 'Values…' }).click();
  await page.getByLabel('=twice').check();
  await page.getByLabel('Airspeed (m/s)', { exact: true }).last().uncheck();
  await page.getByRole('button', { name: 'Compare…' }).click();
  await page.getByRole('checkbox', { name: 'two' }).check();
  await sortie.timeline.seek(61);
  await expect(plots.getByRole('figure', { name: '=twice' })).toContainText('one 122two 122');

  const rows = (await sortie.saved('CSV')).trim().split('\r\n');
  expect(rows[0]).toBe('tick,time_s,"one: Altitude (m)","two: Altitude (m)","one: =twice","two: =twice"');
  const [tick, , , altitude, twice] = rows[1 + 100].split(',').map(Number);
  expect([tick, twice]).toEqual([100, 200]);
  expect(altitude).toBeCloseTo(scenario(endingAfter(2, scene)).ticks(100).gauges('two').altitude, 1);
});
