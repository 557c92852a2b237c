import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['soak/**/*.test.ts'], testTimeout: 3_600_000, hookTimeout: 3_600_000, isolate: false },
});
