import { defineConfig } from '@playwright/test';
import { launchOptions } from './studio/chromium';
import { restingGames } from './studio/rotation';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  // The template has no page until it is copied in among the games.
  testIgnore: ['**/studio/template*/**', ...restingGames().map((slug) => `**/src/${slug}/**`)],
  globalSetup: './studio/global-setup.ts',
  workers: '100%',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { baseURL: process.env['STUDIO_URL'], launchOptions },
});
