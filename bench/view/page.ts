import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type TestInfo } from '@playwright/test';
import { preview } from 'vite';
import { installedBrowser } from '../../e2e/support/browser';
import { countGraphics } from '../../e2e/support/graphics';
import { Sortie } from '../../e2e/support/sortie';
import type { Figure } from '../measure';
import type { Trial } from './trial';

/** Opens the page that is built in a checkout, and takes these trials on it. */
export async function onPage(checkout: string, trials: Trial[]): Promise<Figure[]> {
  const server = await preview({
    configFile: false,
    build: { outDir: join(checkout, 'dist/site') },
    logLevel: 'error',
    preview: { host: '127.0.0.1' },
  });
  const browser = await chromium.launch({ executablePath: installedBrowser() });
  const folder = mkdtempSync(join(tmpdir(), 'sortie-view-'));
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    const counts = await countGraphics(page, { painting: false });
    const sortie = new Sortie(page, { outputPath: (name) => join(folder, name) } as TestInfo);
    await sortie.visit(server.resolvedUrls!.local[0]);
    const figures: Figure[] = [];
    for (const trial of trials) figures.push(...(await trial(sortie, counts)));
    return figures;
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}
