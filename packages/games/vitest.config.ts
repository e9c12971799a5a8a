import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Rules keep no module state, so games can share a worker and load the engine once.
  test: { include: ['src/**/*.test.ts'], isolate: false, maxWorkers: '100%', testTimeout: 120_000 },
});
