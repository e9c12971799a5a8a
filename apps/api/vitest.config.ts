import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'scripts/test-setup.ts',
    // No test is about speed. These only end one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // Files share their modules, which saves loading Prisma and Fastify for each.
    isolate: false,
    maxWorkers: '100%',
    // Far from UTC and with a clock change, so that any use of local time shows.
    env: { TZ: 'America/Chicago' },
  },
});
