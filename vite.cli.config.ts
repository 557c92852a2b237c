import { defineConfig } from 'vite';

/** Bundles the `sortie` command with all that it uses, so an installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { sortie: 'src/cli/main.ts' },
      output: { banner: (chunk) => (chunk.name === 'sortie' ? '#!/usr/bin/env node' : '') },
    },
  },
});
