import { execFileSync } from 'node:child_process';
import { defineConfig, type Plugin } from 'vite';

/** Tells Node what the bundle's files are. */
const commonJsManifest: Plugin = {
  name: 'commonjs-manifest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** See `launch.ts`. */
const codeCache: Plugin = {
  name: 'code-cache',
  writeBundle({ dir }) {
    execFileSync(process.execPath, [`${dir}/sortie.js`, 'run', 'duel', '--seconds', '20'], {
      env: { ...process.env, SORTIE_WRITE_CODE_CACHE: '1' },
    });
  },
};

/** Bundles the `sortie` command with all that it uses, so an installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  plugins: [commonJsManifest, codeCache],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { sortie: 'src/cli/launch.ts', 'flight-worker': 'src/cli/commands/flight-worker.ts' },
      // So that a folder's index brings in only the files that a subcommand uses. hooks.ts alone is imported for its effect.
      treeshake: {
        moduleSideEffects: (id) => !/[\\/]src[\\/].*\.ts$/.test(id) || /(?:hooks|main|worker)\.ts$/.test(id),
      },
      // The code finds the packs, the site and its worker from its own place, so every chunk is in one folder.
      output: {
        // The engine folds the constants and inlines the functions of a function's scope, but not those of a module's.
        format: 'cjs',
        strict: true,
        entryFileNames: '[name].js',
        // Half of the text would be comments, and Node reads it all on every start.
        comments: false,
        // All that a tick runs is one file, since calls between modules are slower.
        codeSplitting: {
          groups: [
            { name: 'core', test: /[\\/]src[\\/](?:sim|script[\\/]bindings|run[\\/]live[\\/]run\.ts)/ },
          ],
        },
        chunkFileNames: '[name]-[hash].js',
        banner: (chunk) => (chunk.name === 'sortie' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
