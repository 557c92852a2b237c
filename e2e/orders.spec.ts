import { craft, drone } from '../test/packs/pilots';
import { expect, test } from './support/fixture';

test.use({ editor: false });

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
