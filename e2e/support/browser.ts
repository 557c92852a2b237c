import { execSync } from 'node:child_process';
import which from 'which';

/** The headless shell comes first: it has no window to dress, which saves seconds on every page. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

/** The browser that SORTIE_BROWSER names, or else the first on the PATH. Undefined means Playwright's own. */
export function installedBrowser() {
  const chosen = process.env.SORTIE_BROWSER;
  if (chosen) return which.sync(chosen);
  return NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/** Runs before the tests. Playwright downloads nothing if it has its browser already. */
export default function provideBrowser() {
  if (!installedBrowser()) execSync('npx playwright install chromium --only-shell', { stdio: 'inherit' });
}
