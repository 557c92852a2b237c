import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Expects axe to find nothing serious in a part of the page, by all of its rules or by those named. */
export async function expectAccessible(page: Page, within: string, rules?: string[]) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .include(within)
    .options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

/** A theme changes colours alone, so the second is held only to the rules about colour. */
export async function expectAccessibleInBothThemes(page: Page, within: string) {
  const wear = (theme: string) =>
    page.locator('html').evaluate((html, theme) => (html.dataset.theme = theme), theme);
  await wear('light');
  await expectAccessible(page, within, ['color-contrast', 'link-in-text-block']);
  await wear('dark');
  await expectAccessible(page, within);
}
