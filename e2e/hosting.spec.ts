import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { expect, test as base } from './support/fixture';

interface Host {
  readonly url: string;
  /** Replaces the site with a build that shares no file with it. */
  deploy(): void;
  /** Drops every connection while true. */
  down: boolean;
}

const test = base.extend<{ host: Host }>({
  async host({ browserName: _ }, use, testInfo) {
    const site = testInfo.outputPath('root/a/b');
    cpSync('dist/site', site, { recursive: true });
    const serve = sirv(testInfo.outputPath('root'), { dev: true });
    const server = createServer((request, response) =>
      host.down ? response.destroy() : serve(request, response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/a/b/`,
      down: false,
      deploy() {
        renameSync(join(site, 'assets'), join(site, 'next'));
        for (const file of [join(site, 'index.html'), join(site, 'sw.js')]) {
          const text = readFileSync(file, 'utf8').replaceAll('assets/', 'next/');
          writeFileSync(file, text.replace(/(revision"?: ?["`])/g, '$1next'));
        }
      },
    };
    await use(host);
    server.close().closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: 'allow',
});

test.skip(Boolean(process.env.SORTIE_E2E_URL), 'These tests serve the last build themselves.');

const buildOf = (page: Page) => page.locator('script[type=module]').getAttribute('src');

test(
  'after one visit it works offline, within its policy, and updates without mixing builds',
  { tag: '@reload' },
  async ({ sortie, page, context, host }) => {
    const violations: string[] = [];
    await context.exposeFunction('noteViolation', (text: string) => violations.push(text));
    await context.addInitScript(
      `addEventListener('securitypolicyviolation', (e) => noteViolation(e.blockedURI + ' in ' + e.sourceFile))`,
    );
    await sortie.visitMission('starter:duel', 1);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

    await test.step('offline: the flight, the editor, the formatter and the docs', async () => {
      host.down = true;
      await page.reload();
      await sortie.timeline.reach(2);
      await page.keyboard.press('Space');
      await sortie.type('local   draft=1');
      await page.getByRole('button', { name: 'Format' }).click();
      await expect(sortie.code).toContainText('local draft = 1');
      await page.getByRole('button', { name: 'Docs' }).click();
      await expect(page.getByRole('article')).toContainText('The page');
      await page.keyboard.press('Escape');
      host.down = false;
      expect(violations).toEqual([]);
    });

    await test.step('the policy stops an inline script', async () => {
      await page.evaluate(() =>
        document.head.append(
          Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
        ),
      );
      await expect.poll(() => violations).toEqual([expect.stringContaining('inline')]);
      await expect(page).not.toHaveTitle('ran');
    });

    await test.step('an update waits for the user and for other tabs, and keeps the draft', async () => {
      host.deploy();
      const other = await context.newPage();
      // At a phone's size it loads no editor.
      await other.setViewportSize({ width: 375, height: 667 });
      await other.goto('./');
      await other.getByText('A new version').waitFor();
      expect(await buildOf(other)).toContain('assets/');
      await page.bringToFront();
      await page.getByRole('button', { name: 'Reload' }).click();
      await page.getByText('other tabs first').waitFor();

      // The host no longer has this part of the old build.
      await page.keyboard.press('?');
      await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).press('Escape');

      await other.close();
      await expect
        .poll(() =>
          page.evaluate(async () =>
            (await navigator.locks.query()).held!.filter(({ name }) => name!.startsWith('sortie.page')),
          ),
        )
        .toHaveLength(1);
      await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).click()]);
      expect(await buildOf(page)).toContain('next/');
      await expect(sortie.code).toContainText('local draft = 1');
    });
  },
);
