import { defineConfig } from '@playwright/test';
import { installedBrowser } from './e2e/support/browser';

const PORT = Number(process.env.SORTIE_E2E_PORT ?? 4173);

/** The build is served from a folder, so every test also shows that it needs no particular path. */
const FOLDER = '/a/b/';

/** A page that is already being served, such as that of `npm start`, to test in place of the build. */
const url = process.env.SORTIE_E2E_URL;

export default defineConfig({
  testDir: 'e2e',
  globalSetup: ['./e2e/support/browser.ts', ...(url ? [] : ['./e2e/support/site.ts'])],
  // Tests wait on state. The time-outs only catch a hang, so they leave room for software rendering.
  timeout: 240_000,
  expect: { timeout: 60_000, toPass: { timeout: 60_000 } },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that fails now and then has found a race.
  retries: 0,
  workers: 2,
  reporter: 'list',
  use: {
    baseURL: url ?? `http://127.0.0.1:${PORT}${FOLDER}`,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: installedBrowser() },
    // It would copy the whole site in every test. The tests of working offline allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
