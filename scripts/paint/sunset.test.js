import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawSunset, FINGERPRINT, fingerprintOf } from './sunset.js';

test('Home’s picture was painted from the scene as it now is', async () => {
  const painted = readFileSync(FINGERPRINT, 'utf8');
  expect(fingerprintOf(await drawSunset()), 'Run: npm run paint').toBe(painted);
});
