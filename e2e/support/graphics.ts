import type { Page } from '@playwright/test';

export interface GraphicsCounts {
  frames: number;
  /** In the last frame. */
  drawCalls: number;
  /** Buffers, textures, programs and vertex arrays that have been made and not deleted. */
  resources: number;
}

// As text, because it runs in the page, where a transpiler's helpers do not exist.
const counters = (painting: boolean) => `{
  const counts = (window.graphicsCounts = { frames: 0, drawCalls: 0, resources: 0 });
  const watch = (name, count) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      count();
      if (${painting} || !name.startsWith('draw')) return original.apply(this, values);
    };
  };
  watch('clear', () => Object.assign(counts, { frames: counts.frames + 1, drawCalls: 0 }));
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    watch(name, () => counts.drawCalls++);
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
    watch('create' + kind, () => counts.resources++);
    watch('delete' + kind, () => counts.resources--);
  }
}`;

/**
 * Counts what the page asks of WebGL. Call it before the visit, and its result for the counts. Without
 * `painting`, draw calls are counted and dropped, so that a machine with no GPU keeps a GPU's frame rate.
 */
export async function countGraphics(page: Page, { painting = true } = {}) {
  await page.addInitScript(counters(painting));
  return () => page.evaluate<GraphicsCounts>('graphicsCounts');
}
