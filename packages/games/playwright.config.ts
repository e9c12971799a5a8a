import { defineConfig } from '@playwright/test';
import { launchOptions } from './studio/chromium';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  globalSetup: './studio/global-setup.ts',
  workers: '100%',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { baseURL: process.env['STUDIO_URL'], launchOptions },
});
