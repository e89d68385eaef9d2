import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig(base, {
  workers: 1,
  fullyParallel: false,
  testDir: '.',
  testMatch: '*.packaged.ts',
  timeout: 600_000,
});
