import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { stage } from '../test/scenario';
import { expect, test } from './support/fixture';
import { countGraphics } from './support/graphics';
import { FIGHTER } from './support/pilots';
import { endingAfter } from './support/sortie';

test.use({ editor: false, webgl: true, viewport: { width: 1000, height: 600 } });

/** The view once it has all its terrain and models, and has drawn them at full resolution. */
async function settled(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const view = page.getByRole('application', { name: /camera/ });
  await expect(view).toHaveAttribute('aria-busy', 'false');
  return view;
}

/** A line abreast, 60 m apart, beside something that stands still. */
const line = (count: number) => ({
  top: { anchor: { lat: 10, lon: 10 } },
  objects: [
    ...Array.from({ length: count }, (_, place) => ({
      ...FIGHTER,
      id: `e${place}`,
      pos: [0, 3000, 60 * place],
    })),
    { id: 'post', type: 'builtin:static-target', pos: [0, 3000, -100], speed: 0 },
  ],
});

test('draws, rests, follows the pointer and keys, and keeps to its budgets', async ({ sortie, page }) => {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const counts = await countGraphics(page);
  await sortie.visitScene(line(2), 1);
  await sortie.timeline.seek(0);
  await page.getByRole('button', { name: 'Chase camera' }).click();
  const view = await settled(page);
  await expect(view).toHaveAccessibleName('Chase camera on e0');
  const few = await counts();

  await test.step('the sky is blue and the plain is green', async () => {
    const { data, width, height, channels } = decode(await view.screenshot());
    const blueness = (across: number, down: number) => {
      const at = channels * (Math.round(down * height) * width + Math.round(across * width));
      return data[at + 2] - data[at + 1];
    };
    expect(blueness(0.01, 0.02)).toBeGreaterThan(20);
    expect(blueness(0.98, 0.8)).toBeLessThan(0);
  });

  await test.step('nothing is drawn while nothing changes', async () => {
    const { frames } = await counts();
    await view.hover();
    await sortie.prompt.fill('help');
    await settled(page);
    expect((await counts()).frames).toBe(frames);
  });

  await test.step('reruns leave no more on the GPU', async () => {
    // A moving camera would bring more ground into the cache.
    await sortie.entity('post').click();
    await settled(page);
    const { resources } = await counts();
    for (let rerun = 0; rerun < 3; rerun++) await sortie.run();
    await sortie.timeline.seek(0);
    await settled(page);
    expect((await counts()).resources).toBeLessThanOrEqual(resources);
    await sortie.entity('e0').click();
  });

  await test.step('forty aircraft take no more draw calls than two', async () => {
    await sortie.dropPack(stage(endingAfter(1, line(40))).library.pack('test')!.files);
    await page.getByText('41 of 41 alive').first().waitFor();
    await sortie.timeline.seek(0);
    await settled(page);
    expect((await counts()).drawCalls).toBeLessThanOrEqual(few.drawCalls);
  });

  await test.step('keys and a drag move the camera, and a click selects', async () => {
    const reset = page.getByRole('button', { name: 'Reset the camera' });
    await page.getByRole('button', { name: 'Map camera' }).click();
    await view.press('PageUp');
    await reset.click();
    await settled(page);
    const { x, y, width, height } = (await view.boundingBox())!;
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 50, y + height / 2);
    await page.mouse.up();
    await expect(reset).toBeVisible();
    await settled(page);
    // The map spans 16 km, and the far end of the line is 2,340 m to the north.
    await page.mouse.click(
      x + width / 2 + 50,
      y + height / 2 - (2340 / 16_000) * Math.min(width, height) - 8,
    );
    await expect(view).toHaveAccessibleName('Map camera on e39');
  });
  expect(errors).toEqual([]);
});
