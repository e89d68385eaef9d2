import { expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, root } from '../../scripts/setup/project.js';
import type { User } from './user.ts';

/** Runs a command as root, and gives what it printed. */
export function sh(program: string, args: string[], cwd?: string): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

/** What a clone would have, with the changes that are not committed yet. */
export function copyCheckout(folder: string): void {
  const files = sh('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], root);
  for (const file of files.split('\0').filter((name) => name && existsSync(fromRoot(name)))) {
    cpSync(fromRoot(file), join(folder, file));
  }
}

export function playInConsole(user: User, program: string): void {
  const before = user.loggedMatches().length;
  const teams = ['--a', 'Troll;Ursa;Luna', '--b', 'Sniper;Lanaya;Gondar'];
  const { status, stdout, stderr } = user.run(program, ['match', ...teams, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({
    a: [{ name: 'Troll' }, { name: 'Ursa' }, { name: 'Luna' }],
  });
  expect(user.loggedMatches()).toHaveLength(before + 1);
}

export async function signIn(page: Page): Promise<void> {
  await page.getByRole('textbox').fill('Ti');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Arena/ })).toBeVisible();
}

/** Starts the game as on a system that forbids user namespaces, and follows the advice that it prints. */
export async function mendSandbox(user: User, ...command: [string, ...string[]]): Promise<void> {
  const args = [...command, '--disable-namespace-sandbox'];
  const refused = user.run('xvfb-run', ['-a', ...args]);
  expect(refused.status).not.toBe(0);
  const advice = /^ {2}sudo chown .+$/m.exec(refused.stdout + refused.stderr)?.[0] ?? 'false';
  sh('sh', ['-c', advice.replaceAll('sudo ', '')]);

  const game = await user.open(...args);
  await signIn(game.page);
  const [renderer] = await game.renderers();
  expect(readFileSync(`/proc/${renderer}/status`, 'utf8')).toMatch(/^Seccomp:\t2$/m);
  await game.quit();
}
