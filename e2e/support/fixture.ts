import { test as base, expect } from '@playwright/test';
import { Sortie } from './sortie';

export { expect };

export function withholdWebgl() {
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

/**
 * Gives each test a `Sortie`, and fails it on an uncaught error, a missing file or a request to another origin.
 * Software rendering is slow, so there is no WebGL unless a file asks with `test.use({ webgl: true })`.
 * One that never types can save Monaco's start with `editor: false`.
 */
export const test = base.extend<{ webgl: boolean; editor: boolean; sortie: Sortie }>({
  webgl: [false, { option: true }],
  editor: [true, { option: true }],

  async sortie({ page, context, baseURL, webgl, editor }, use, testInfo) {
    const faults: string[] = [];
    const { origin } = new URL(baseURL!);
    context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
    context.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`Request to ${url}`);
    });
    context.on('response', (response) => {
      if (response.status() >= 400) faults.push(`Status ${response.status()} for ${response.url()}`);
    });
    await context.addInitScript(showFiles);
    if (!webgl) await context.addInitScript(withholdWebgl);
    // A request that is never answered leaves the editor loading.
    if (!editor) await context.route(/\/Editor(-[\w-]+\.js|\.tsx)/, () => {});

    await use(new Sortie(page, testInfo));
    expect(faults).toEqual([]);
  },
});
