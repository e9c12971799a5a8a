import { defineConfig } from '@playwright/test';
import { launchOptions } from '@playloft/games/studio';
import { DESKTOP } from './support/screens';

export default defineConfig({
  // Each worker has a server and a browser of its own.
  workers: 2,
  // These limits are for hangs, and measure nothing.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  grepInvert: process.env.LONG_TESTS ? [] : /@long/,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    ...DESKTOP,
    launchOptions,
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    // A service worker would answer ahead of the tests' own routes. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
