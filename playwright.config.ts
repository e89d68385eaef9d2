import { defineConfig } from '@playwright/test';
import { hasDisplay } from './scripts/setup/system.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Windows on one display take the keyboard's focus from each other, so a second worker
  // needs an Xvfb of its own.
  workers: hasDisplay() || process.env['ONE_WORKER'] ? 1 : 2,
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
});
