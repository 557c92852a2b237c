import { gzipSync } from 'node:zlib';
import { expectAccessibleInBothThemes } from './support/access';
import { expect, sharePage, test } from './support/fixture';
import { FIGHTER } from './support/pilots';

test.describe('each in turn', () => {
  sharePage();
  test.use({ editor: false });

  test('a panel is lent room, and the header fits a narrow window', async ({ sortie, page }) => {
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    const heightPx = async () => Math.round((await page.locator('#lower').boundingBox())!.height);
    const usualPx = await heightPx();
    await sortie.panel('Tuner');
    await expect.poll(heightPx).toBeGreaterThan(usualPx + 100);
    await sortie.panel('Console');
    await expect.poll(heightPx).toBe(usualPx);

    for (const width of [1280, 1181, 1024, 761]) {
      await page.setViewportSize({ width, height: 720 });
      await expect(page.getByRole('button', { name: 'More', exact: true })).toBeInViewport({ ratio: 0.99 });
    }
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  test('every dialog fits, and passes axe in both themes', async ({ sortie, page }) => {
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await sortie.timeline.seek(0);
    const dialog = page.getByRole('dialog');
    const check = async () => {
      await expect(dialog).not.toContainText('Making the link');
      await expect(dialog).toBeInViewport({ ratio: 0.99 });
      await expectAccessibleInBothThemes(page, '[role=dialog]');
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
    };
    for (const name of ['Settings', 'Overlays and legend', 'Gallery of missions', 'Share', 'Lessons']) {
      await page.getByRole('button', { name, exact: true }).click();
      await check();
    }
    for (const name of ['Keyboard shortcuts', 'New file…', 'New pack…', 'Fork a pack…', 'History…']) {
      await page.keyboard.press('Control+K');
      await dialog.getByRole('combobox').fill(name);
      await dialog.getByRole('option', { name }).first().click();
      await expect(page.getByRole('dialog', { name: 'Command palette' })).toBeHidden();
      await check();
    }
  });

  test('without WebGL the view says so, and its HUD and switches still work', async ({ sortie, page }) => {
    await sortie.visitScene({ objects: [{ ...FIGHTER, pos: [0, 2345, 0] }] }, 5);
    await sortie.timeline.seek(0);
    await expect(page.getByText('The 3D view needs WebGL 2')).toBeVisible();
    const hud = page.getByRole('region', { name: 'HUD' });
    await expect(hud).toContainText('2345 m');

    await page.getByRole('button', { name: 'Overlays and legend' }).click();
    await expect(page.getByRole('dialog', { name: 'Overlays' })).toContainText('track lobe');
    await page.getByRole('checkbox', { name: 'HUD' }).uncheck();
    await expect(hud).toBeHidden();
    await page.keyboard.press('Escape');
  });

  test('every panel fits, and passes axe in both themes', async ({ sortie, page }) => {
    test.slow();
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByLabel('Time limit, seconds').fill('3');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    const groups = page.getByRole('group', { name: 'Groups of panels' });
    const tabs = page.getByRole('tablist', { name: 'Panels' }).getByRole('tab');
    const seen = new Set<string>();
    // Tower and Airspace show only where there is a runway and a zone.
    for (const [mission, tab] of [
      ['border', 'Airspace'],
      ['airfield', 'Tower'],
    ]) {
      await sortie.choose(`starter:${mission}`);
      await groups.getByTitle(tab).waitFor();
      await sortie.timeline.seek(120);
      const lists = await groups.getByRole('button').evaluateAll((all) => all.map(({ title }) => title));
      for (const title of lists.flatMap((list) => list.split(', '))) {
        if (seen.has(title)) continue;
        seen.add(title);
        await expect(await sortie.panel(title)).not.toContainText('Loading');
        await expect(tabs.last()).toBeInViewport({ ratio: 0.99 });
        await expectAccessibleInBothThemes(page, '#lower');
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['Console', 'Tower', 'Airspace', 'Tuner']));
  });

  test('the gallery has a picture of each bundled mission, and flies the one that is chosen', async ({
    sortie,
    page,
  }) => {
    await sortie.visitScene({ objects: [FIGHTER] }, 1);
    await page.getByRole('button', { name: 'Gallery of missions' }).click();
    const gallery = page.getByRole('dialog', { name: 'Gallery' });
    const cards = gallery.getByRole('listitem');
    await cards.first().waitFor();
    const missions = await page.locator('select[aria-label="Mission"] option').count();
    await expect(cards).toHaveCount(missions);
    await expect(cards.locator('img').first()).not.toHaveJSProperty('naturalWidth', 0);

    await gallery.getByRole('searchbox').fill('wingmen find');
    await expectAccessibleInBothThemes(page, '[role="dialog"]');
    await cards.getByRole('button').click();
    await expect(sortie.mission).toHaveValue('starter:formation');
  });
});

test('under 150 kB of gzipped JavaScript comes before the first paint', async ({ request, baseURL }) => {
  const html = await (await request.get('./')).text();
  test.skip(html.includes('/@vite/client'), 'The development server does not bundle.');
  const scripts = Array.from(
    html.matchAll(/(?:src|href)="([^"]+\.js)"/g),
    ([, path]) => new URL(path, baseURL).href,
  );
  const sizes = await Promise.all(
    scripts.map(async (url) => gzipSync(await (await request.get(url)).body()).length),
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a flight can be watched, with nothing off the screen and no editor', async ({ sortie, page }) => {
    await sortie.visitScene({ objects: [{ id: 'glider' }] }, 120);
    await sortie.timeline.reach(10);
    for (const part of [
      sortie.mission,
      sortie.timeline.root,
      sortie.inspector,
      page.getByRole('region', { name: 'View', exact: true }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expect(sortie.code).toHaveCount(0);

    await page.setViewportSize({ width: 1280, height: 720 });
    await expect(page.getByRole('navigation', { name: 'Files' })).toBeVisible();
    await sortie.timeline.reach((await sortie.timeline.tick()) + 1);
  });
});
