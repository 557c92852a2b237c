import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { bundledPacks } from './tools/bundled-packs.ts';
import { contentPolicy } from './tools/content-policy.ts';

/** The service worker keeps the whole build. `src/app/offline` registers it, and decides when a new one takes over. */
const offline = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Sortie',
    short_name: 'Sortie',
    description: 'Write a combat pilot in Lua, watch it fly, and see why it did what it did.',
    theme_color: '#11151c',
    background_color: '#0b0e13',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 32_000_000,
    // The first visit is served from the copy as soon as that is whole.
    clientsClaim: true,
    // Other files on the same host, such as packs, are left alone.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative, so that the site works from any folder of any static server.
  base: './',
  // One page and no router: a file that is missing is a 404.
  appType: 'mpa',
  plugins: [react(), bundledPacks(join(import.meta.dirname, 'packs')), contentPolicy(), offline],
  // Inside a function the engine folds the simulation's constants, which at a module's top level it does not.
  worker: { format: 'iife' },
  // The scanner does not follow workers, and a dependency that is found late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/app/**/*worker.ts'] },
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.md' },
    // Monaco is one chunk of about 4 MB, loaded after the first paint.
    chunkSizeWarningLimit: 5000,
  },
});
