import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { Sortie } from './sortie';

export { expect };

interface Options {
  /** Software rendering is slow, so there is no WebGL unless a test asks for it. */
  webgl: boolean;
  /** A test that never types can save Monaco's start. */
  editor: boolean;
  /** Whether the page may contact another origin. */
  otherSites: boolean;
  /** See `sharePage`. */
  sharedPage: boolean;
}

function withholdWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind: string, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** In a window of this size the file tree starts closed. */
function showFiles() {
  if (location.protocol === 'http:' && self === top)
    localStorage['sortie.file-tree'] ??= JSON.stringify({ state: { shown: true }, version: 0 });
}

export async function prepare(context: BrowserContext, { webgl = false, editor = false } = {}) {
  await context.addInitScript(showFiles);
  if (!webgl) await context.addInitScript(withholdWebgl);
  // A request that is never answered leaves the editor loading.
  if (!editor) await context.route(/\/Editor(-[\w-]+\.js|\.tsx)/, () => {});
}

/** Gives each test a `Sortie`, and fails it on an uncaught error, a missing file or a request to another origin. */
export const test = base.extend<Options & { sortie: Sortie }, { kept: { file?: string; page?: Page } }>({
  webgl: [false, { option: true }],
  editor: [true, { option: true }],
  otherSites: [false, { option: true }],
  sharedPage: [false, { option: true }],
  kept: [({ browser: _ }, use) => use({}), { scope: 'worker' }],

  async page({ browser, context, kept, sharedPage, webgl, editor }, use, { file }) {
    if (!sharedPage || kept.file !== file) {
      await kept.page?.context().close();
      const own = sharedPage ? await browser.newContext() : context;
      await prepare(own, { webgl, editor });
      Object.assign(kept, { file: sharedPage ? file : undefined, page: await own.newPage() });
    }
    await use(kept.page!);
  },

  async sortie({ page, baseURL, otherSites }, use, testInfo) {
    const faults: string[] = [];
    const { origin } = new URL(baseURL!);
    const listeners = Object.entries({
      weberror: (error) => faults.push(`Uncaught: ${error.error().stack}`),
      request(request) {
        const url = new URL(request.url());
        if (url.protocol !== 'data:' && url.origin !== origin && !otherSites)
          faults.push(`Request to ${url}`);
      },
      response(response) {
        if (response.status() >= 400) faults.push(`Status ${response.status()} for ${response.url()}`);
      },
    });
    for (const [event, listener] of listeners) page.context().on(event, listener);
    await use(new Sortie(page, testInfo));
    for (const [event, listener] of listeners) page.context().off(event, listener);
    expect(faults).toEqual([]);
  },
});

/**
 * Has the tests of this file or group run in order on one page, since loading it costs more than most tests do.
 * Each starts with `visitScene`, so it can also run alone. One that changes a setting goes last. After a failure the
 * next has a new page.
 */
export function sharePage() {
  test.describe.configure({ mode: 'default' });
  test.use({ sharedPage: true });
}
