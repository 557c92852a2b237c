import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Expects axe to find nothing serious in a part of the page, by all of its rules or by those named. */
export async function expectAccessible(page: Page, within: string, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const faults = await page.evaluate(
    async ([within, runOnly]) => {
      const { violations } = await window.axe.run(within, { runOnly, resultTypes: ['violations'] });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    },
    [within, runOnly] as const,
  );
  expect(faults).toEqual([]);
}

/** A theme changes colours alone, so the light one is held only to the rules about colour. */
export async function expectAccessibleInBothThemes(page: Page, within: string) {
  const wear = (theme: string) =>
    page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
  await wear('light');
  await expectAccessible(page, within, ['color-contrast', 'link-in-text-block']);
  await wear('dark');
  await expectAccessible(page, within);
}
