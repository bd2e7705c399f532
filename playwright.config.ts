import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.test.ts',
  globalSetup: './scripts/scratch.js',
  // Matches mostly wait for their pauses, but without a graphics card a page can fill a core.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 30_000 },
});
