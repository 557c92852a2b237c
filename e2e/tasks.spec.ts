import { expect, test } from './support/fixture';

const LUA = `local tasks = require("scheduler").new()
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
  await sortie.visitScene({ objects: [{ id: 'wasp', type: 'starter:shrike', lua: LUA }] }, 4);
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
