import { launchOptions } from '@playloft/games/studio';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  // For hangs only: each test installs from the registry.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1000, height: 625 } },
});
