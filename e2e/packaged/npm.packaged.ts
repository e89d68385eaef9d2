import { expect } from '@playwright/test';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tool } from '../../scripts/setup/commands.js';
import { root } from '../../scripts/setup/project.js';
import { copyCheckout, mendSandbox, playInConsole, sh, signIn } from './steps.ts';
import { test } from './user.ts';

/** A script of someone who has installed the package. It compiles only if core has its types. */
const SCRIPT = `
import { arena, roster, type Winner } from 'hero-arena';

const list = roster.parseRoster('A;Fire;9;5;0;9\\nB;Fire;9;5;0;9\\nC;Fire;9;5;0;9');
const team = list.ok ? arena.parseTeam('A;B;C', list.value.heroes) : list;
if (team.ok) {
  const teams = { a: team.value, b: team.value };
  const match: arena.Match = arena.playMatch({ teams, environment: 'Wood', limit: 1000 });
  console.log(match.winner satisfies Winner);
  // @ts-expect-error There is no such element.
  const never = () => arena.playMatch({ teams, environment: 'Ice', limit: 1000 });
}
`;

function packTarball(folder: string): string {
  const name = sh('npm', ['pack', '--silent', '--pack-destination', folder], root);
  return join(folder, name.trim());
}

/** A repository of the files as they are now, committed or not. */
function makeRepository(folder: string): string {
  const repository = join(folder, 'repository');
  copyCheckout(repository);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  sh('git', ['init'], repository);
  sh('git', ['add', '--all'], repository);
  sh('git', [...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot'], repository);
  return `git+${pathToFileURL(repository).href}`;
}

for (const [source, prepare] of [
  ['an npm pack tarball', packTarball],
  ['a git URL', makeRepository],
] as const) {
  test(`from ${source}, the console, the game and core all work`, async ({ developer }) => {
    const project = join(developer.home, 'project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module' }));
    sh(
      'npm',
      ['install', '--prefer-offline', '--allow-git=root', prepare(developer.home)],
      project,
    );

    expect(existsSync(join(project, 'node_modules/hero-arena/resources/icons/128x128.png'))).toBe(
      true,
    );
    const program = join(project, 'node_modules', '.bin', 'hero-arena');
    playInConsole(developer, program);
    const game = await developer.open(program);
    await signIn(game.page);
    await game.quit();

    writeFileSync(join(project, 'script.ts'), SCRIPT);
    const [node, ...compiler] = tool('typescript', 'tsc');
    sh(node, [...compiler, '--strict', '--module', 'nodenext', 'script.ts'], project);
    expect(sh(node, ['script.js'], project)).toBe('draw\n');
  });
}

test('without user namespaces, the npm package names the command that mends it', async ({
  player,
}) => {
  // Node and Electron's binary may be in root's home, where no other user can run them.
  const [node, electron] = ['node', 'electron'].map((name) => join(player.home, name));
  cpSync(process.execPath, node);
  cpSync(String(process.env['ELECTRON_OVERRIDE_DIST_PATH']), electron, { recursive: true });
  sh('tar', ['-xzf', packTarball(player.home)], player.home);
  sh('chown', ['-R', '--reference', player.home, player.home]);
  const program = join(player.home, 'package', 'bin', 'hero-arena.js');
  await mendSandbox(player, 'env', `ELECTRON_OVERRIDE_DIST_PATH=${electron}`, node, program);
});
