import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test,tools}/**/*.test.{ts,tsx}'],
    // Tests wait on state; the time-out only catches a hang, so it leaves room for a slow machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // No test leaves global state behind, and sharing modules loads the bundled packs once a worker.
    isolate: false,
  },
});
