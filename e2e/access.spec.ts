import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixture';

async function expectAccessible(page: Page, within = 'html') {
  const { violations } = await new AxeBuilder({ page }).include(within).analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

test('axe finds nothing serious in either theme', async ({ sortie, page }) => {
  await sortie.visit();
  await sortie.timeline.seek(180);
  await sortie.code.waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'dark and light' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await (await sortie.panel('Plots')).getByRole('figure').first().waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Docs' }).click();
  await expect(page.getByRole('article').getByRole('heading', { level: 1 })).toHaveText('The page');
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Docs' })).toBeFocused();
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
