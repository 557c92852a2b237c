import { decodeLink, runSpec } from '../src/run';
import { scenario } from '../test/scenario';
import { expect, prepare, test } from './support/fixture';
import { countGraphics } from './support/graphics';
import { Sortie } from './support/sortie';
import { Workspace } from './support/workspace';

test.use({ editor: false, webgl: true });

test('a bot that is ordered to defend a place in the view takes that up, and a link gives the same flight', async ({
  sortie,
  page,
  browser,
}, testInfo) => {
  const unordered = scenario(runSpec('tasks:ctf', { seconds: 4 })).fly();
  const bot = unordered.world.entities.find(({ annotations }) => annotations.weights.length > 0)!.name;
  const task = (on) =>
    on.getByRole('region', { name: 'Task weights in the view' }).locator('[aria-current=true]');

  await countGraphics(page, { painting: false });
  await sortie.visitMission('tasks:ctf', 4);
  await sortie.timeline.seek(120);
  await sortie.entity(bot).click();
  await page.getByRole('button', { name: 'Map camera' }).click();
  await expect(task(page)).not.toContainText('follow order');

  const view = page.getByRole('application', { name: `Map camera on ${bot}` });
  await view.press('r');
  await page.getByRole('group', { name: 'Give an order' }).getByRole('button', { name: 'Defend' }).click();
  await view.click({ position: { x: 60, y: 220 } });
  await expect(page.getByRole('status', { name: 'Answers' })).toContainText(`Ordered ${bot}: defend`);
  await sortie.timeline.seek(180);
  await expect(task(page)).toContainText('follow order');
  await expect(page.getByRole('status', { name: 'Answers' })).toContainText(new RegExp(`\n${bot}: `));

  const hash = await sortie.hash();
  expect(hash).not.toBe(unordered.report.hash);
  const link = await new Workspace(page).share();
  expect(decodeLink(link).spec.inputs).toMatchObject([{ tick: 120, kind: 'command' }]);

  const profile = await browser.newContext();
  await prepare(profile);
  const receiver = new Sortie(await profile.newPage(), testInfo);
  await receiver.visit(link);
  await receiver.expectHash(hash);
  await expect(task(receiver.page)).toContainText('follow order');
  await profile.close();
});
