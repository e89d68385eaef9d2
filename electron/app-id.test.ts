import { expect, it } from 'vitest';
import { builderConfig } from '../scripts/package/config.js';
import { APP_ID } from './app-id.ts';

it('is the id that the installer gives the shortcuts', () => {
  expect(builderConfig({ folder: '', version: '' }).appId).toBe(APP_ID);
});
