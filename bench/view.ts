// What a frame costs the page's main thread, in Chromium, with every overlay on. It needs `npm run build` first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type TestInfo } from '@playwright/test';
import { preview } from 'vite';
import { installedBrowser } from '../e2e/support/browser';
import { countGraphics } from '../e2e/support/graphics';
import { endingAfter, Sortie } from '../e2e/support/sortie';
import { stage } from '../test/scenario';
import type { Measure } from './measure';

const SECONDS = 12;

/** Two sides of `ace`, in ranks, head on. */
function battle(aircraft: number) {
  const objects = Array.from({ length: aircraft }, (_, place) => {
    const [red, rank] = [place % 2, place >> 1];
    const east = (red ? 1 : -1) * (4000 + 500 * Math.floor(rank / 10));
    const pos = [east, 4000 + 200 * (rank % 3), 12_000 + 500 * (rank % 10)];
    return {
      type: 'starter:shrike',
      ai: 'lua ace',
      side: red ? 'red' : 'blue',
      heading: red ? 270 : 90,
      pos,
    };
  });
  return endingAfter(SECONDS, { objects, top: { anchor: { lat: 46.5, lon: 152 } } });
}

async function frameCost(browser: Browser, url: string, folder: string, aircraft: number) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(0);
  const counts = await countGraphics(page);
  const sortie = new Sortie(page, { outputPath: (name) => join(folder, name) } as TestInfo);
  await sortie.visit(url);
  await sortie.dropPack(stage(battle(aircraft)).library.pack('test')!.files);
  await sortie.entity('e0').waitFor();
  await sortie.timeline.playhead.press('ArrowLeft');
  await sortie.hash();

  await page.getByRole('button', { name: 'Overlays and legend' }).click();
  for (const box of await page.getByRole('dialog', { name: 'Overlays' }).getByRole('checkbox').all())
    await box.check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Chase camera' }).click();
  await sortie.timeline.seek(420);
  await sortie.timeline.setSpeed(0.1);
  await sortie.timeline.press('Play');

  // The thread's own processor time, which leaves out waiting for the GPU.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const at = async (tick: number) => {
    await page.waitForFunction(
      `document.querySelector('[aria-label=Playhead]').ariaValueNow >= ${tick}`,
      null,
      { polling: 500 },
    );
    const { metrics } = await devtools.send('Performance.getMetrics');
    return { ...(await counts()), scriptS: metrics.find(({ name }) => name === 'ScriptDuration')!.value };
  };
  const warm = await at(540);
  const end = await at(690);
  await page.close();
  return {
    scriptMs: (1000 * (end.scriptS - warm.scriptS)) / (end.frames - warm.frames),
    drawCalls: end.drawCalls,
  };
}

export const measure: Measure = async () => {
  const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1' } });
  const browser = await chromium.launch({ executablePath: installedBrowser() });
  const folder = mkdtempSync(join(tmpdir(), 'sortie-view-'));
  try {
    const { scriptMs, drawCalls } = await frameCost(browser, server.resolvedUrls!.local[0], folder, 100);
    return [
      { name: 'script time of the whole page, 100 aircraft', value: scriptMs, unit: 'ms a frame', atMost: 8 },
      { name: 'draw calls, mostly of terrain', value: drawCalls, unit: 'a frame' },
    ];
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
};
