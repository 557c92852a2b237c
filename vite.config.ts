import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { bundledPacks } from './tools/bundled-packs.ts';

export default defineConfig({
  // Relative, so that the site works from any folder of any static server.
  base: './',
  // One page and no router: a file that is missing is a 404.
  appType: 'mpa',
  plugins: [react(), bundledPacks(join(import.meta.dirname, 'packs'))],
  worker: { format: 'es' },
  // The scanner does not follow workers, and a dependency that is found late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/app/**/*worker.ts'] },
  build: {
    outDir: 'dist/site',
    // Monaco is one chunk of about 4 MB, loaded after the first paint.
    chunkSizeWarningLimit: 5000,
  },
});
