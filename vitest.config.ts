import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { bundledPacks } from './tools/bundled-packs.ts';

export const COMMON = {
  // Tests wait on state; the time-out only catches a hang, so it leaves room for a slow machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  // No test leaves global state behind. Sharing modules loads the packs, and compiles the simulation, once a worker.
  isolate: false,
};

/** Vite's module runner reaches every import through a getter, which halves the speed of a flight. */
export const NATIVE_MODULES = {
  execArgv: ['--import', 'tsx'],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...COMMON,
          ...NATIVE_MODULES,
          name: 'core',
          include: ['{src,test,tools}/**/*.test.ts'],
          exclude: ['src/app/**'],
        },
      },
      {
        plugins: [bundledPacks(join(import.meta.dirname, 'packs'))],
        test: { ...COMMON, name: 'app', include: ['src/app/**/*.test.{ts,tsx}'] },
      },
    ],
  },
});
