import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Expects axe to find nothing serious in a part of the page, in either theme. */
export async function expectAccessibleInBothThemes(page: Page, within: string) {
  for (const theme of ['light', 'dark']) {
    await page.locator('html').evaluate((html, theme) => (html.dataset.theme = theme), theme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(within).analyze();
    const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }
}
