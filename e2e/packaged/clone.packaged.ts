import { expect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/setup/project.js';
import { copyCheckout } from './steps.ts';
import { test } from './user.ts';

for (const [command, part, printed] of [
  ['depth', 'dice', 'dice: holds'],
  ['bench', 'scaling', 'Ten times the heroes'],
] as const) {
  test(`npm run ${command} can be the first command on a fresh clone`, ({ developer }) => {
    const clone = join(developer.home, 'clone');
    copyCheckout(clone);
    symlinkSync(fromRoot('node_modules'), join(clone, 'node_modules'));
    const { stdout, stderr } = spawnSync('npm', ['run', command, '--', part], {
      cwd: clone,
      encoding: 'utf8',
      env: { ...process.env, ROUNDS: '1' },
    });
    expect(stdout, stderr).toContain(printed);
  });
}
