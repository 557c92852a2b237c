import { gzipSync } from 'node:zlib';
import { expectAccessible, expectAccessibleInBothThemes } from './support/access';
import { expect, test } from './support/fixture';

test('axe finds nothing serious in either theme', async ({ sortie, page }) => {
  await sortie.visit();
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

test.describe('each in turn', () => {
  test.use({ editor: false });

  test('every panel fits, and passes axe in both themes', async ({ sortie, page }) => {
    test.slow();
    await sortie.visit();
    const tabs = page.getByRole('tablist', { name: 'Panels' }).getByRole('tab');
    const seen = new Set<string>();
    // Tower and Airspace show only where there is a runway and a zone.
    for (const [mission, tab] of [
      ['border', 'Airspace'],
      ['airfield', 'Tower'],
    ]) {
      await sortie.choose(`starter:${mission}`);
      await tabs.filter({ hasText: tab }).waitFor();
      await sortie.timeline.seek(120);
      for (const text of await tabs.allTextContents()) {
        const title = /^[a-z ]+/i.exec(text)![0];
        if (seen.has(title)) continue;
        seen.add(title);
        await expect(await sortie.panel(title)).not.toContainText('Loading');
        await expect(tabs.last()).toBeInViewport({ ratio: 0.99 });
        await expectAccessibleInBothThemes(page, '#lower');
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['Console', 'Tower', 'Airspace', 'Tuner']));
  });

  test('every dialog fits, and passes axe in both themes', async ({ sortie, page }) => {
    test.slow();
    await sortie.visit();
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

  test('a panel is lent room, and the header fits a narrow window', async ({ sortie, page }) => {
    await sortie.visit();
    await sortie.timeline.seek(0);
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
    await sortie.visit();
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
