import { defineConfig } from 'vitest/config';
import { COMMON, NATIVE_MODULES } from './vitest.config.ts';

export default defineConfig({
  test: {
    ...COMMON,
    ...NATIVE_MODULES,
    include: ['soak/**/*.test.ts'],
    testTimeout: 3_600_000,
    hookTimeout: 3_600_000,
  },
});
