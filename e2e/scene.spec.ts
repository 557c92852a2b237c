import type { Locator } from '@playwright/test';
import { expectAccessibleInBothThemes } from './support/access';
import { expect, sharePage, test } from './support/fixture';

sharePage();

async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

test('a scene is set up with the mouse, and the mission file follows', async ({ sortie, page }) => {
  const map = page.getByRole('application', { name: 'Scene map' });
  const form = page.getByRole('complementary', { name: 'Scene' });
  const red = map.getByRole('button', { name: /^red,/ });
  await sortie.visitMission('starter:duel');
  await expect(sortie.selected.getByRole('heading').first()).toContainText(/^blue\D/);
  await page.getByRole('button', { name: 'Scene' }).click();
  await expect(sortie.code).toContainText('Neither side has an edge');
  await expect(red).toBeVisible();

  const [x, y] = await middleOf(red);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 40, y - 90, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await middleOf(red))[1] - y)).toBe(-90);
  await expect(form.getByLabel('Altitude')).toHaveValue('3500');

  await page.mouse.move(...(await middleOf(red.getByTitle('Drag to turn'))));
  await page.mouse.down();
  await page.mouse.move(x + 40, y - 90, { steps: 2 });
  await page.mouse.up();
  await expect(form.getByLabel('Heading')).toHaveValue('90');

  await page.getByRole('button', { name: 'Add object' }).click();
  await map.click({ position: { x: 90, y: 300 } });
  await form.getByLabel('Type').selectOption('starter:sam_site');
  await expect(form.getByLabel('On the ground')).toBeChecked();
  await form.getByLabel('Side').selectOption('blue');
  await form.getByLabel('Controller').selectOption('sam');
  await form.getByLabel('Weather').selectOption('storm');
  await form.getByLabel('Time').fill('18:30');
  await form.getByLabel('Time').press('Enter');
  await expect(sortie.code).toContainText('time: { hour: 18, minute: 30 }');
  await expect(sortie.code).toContainText('weather: { preset: storm }');
  await expect(sortie.code).toContainText('lon: 152.0 } # positions');
  await expectAccessibleInBothThemes(page, 'section[aria-label=View], aside[aria-label=Scene]');

  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(form.getByLabel('Time')).toHaveValue('11:00');
  await form.getByRole('button', { name: 'Done' }).click();
  await sortie.entity('red2').click();
  await expect(sortie.selected.getByRole('combobox', { name: 'Controller' })).toHaveValue('sam');
});

test('by keyboard alone, the palette finds a mission, and its unanchored scene is edited', async ({
  sortie,
  page,
}) => {
  const map = page.getByRole('application', { name: 'Scene map' });
  const palette = page.getByRole('dialog', { name: 'Command palette' });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function choose(words: string, name: string) {
    await press('Control+K');
    await expect(palette.getByRole('combobox')).toBeFocused();
    await page.keyboard.type(words);
    await expect(palette.getByRole('option', { selected: true })).toContainText(name);
  }
  await sortie.visitScene({ objects: [{ id: 'glider' }] }, 1);
  await expect(sortie.mission.getByRole('option', { name: 'border' })).toBeAttached();
  await choose('starter:border', 'Border');
  await expectAccessibleInBothThemes(page, '[role=dialog]');
  await press('Enter');
  await expect(sortie.entity('intruder')).toBeVisible();
  await choose('edit scene', 'Edit the scene');
  await press('Enter');

  const intruder = map.getByRole('button', { name: /^intruder,/ });
  await expect(intruder).toBeVisible();
  await expect(map).toBeFocused();
  const [x] = await middleOf(intruder);
  await press('Tab', 'ArrowRight', 'ArrowRight', 'e', 'e', 'Shift+Q');
  await expect(intruder).toHaveAccessibleName('intruder, heading 29°');
  expect((await middleOf(intruder))[0] - x).toBeCloseTo(20, 0);
  await press('Control+Z', 'Control+Z');
  await expect(intruder).toHaveAccessibleName('intruder, heading 0°');
  expect((await middleOf(intruder))[0]).toBeCloseTo(x, 0);

  await page.getByRole('button', { name: 'Add waypoints' }).press('Enter');
  await press('Enter', 'ArrowRight', 'Enter', 'Escape');
  await expect(map.getByRole('button', { name: 'Waypoint' })).toHaveCount(2);
  await press('Delete');
  await expect(map.getByRole('button', { name: 'Waypoint' })).toHaveCount(1);

  await press('Control+Enter');
  await expect(map).toBeHidden();
  await expect(sortie.selected.getByRole('combobox', { name: 'Controller' })).toHaveValue('waypoint');
});
