import { defineConfig } from 'vite';

/** Bundles the `sortie` command with all that it uses, so an installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { sortie: 'src/cli/main.ts', 'flight-worker': 'src/cli/commands/flight-worker.ts' },
      // The code finds the packs, the site and its worker from its own place, so every chunk is in one folder.
      output: {
        chunkFileNames: '[name]-[hash].js',
        banner: (chunk) => (chunk.name === 'sortie' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
