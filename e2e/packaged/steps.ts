import { expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import type { User } from './user.ts';

/** Runs a command as root, and gives what it printed. */
export function sh(program: string, args: string[], cwd?: string): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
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
