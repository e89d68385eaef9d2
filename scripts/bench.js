import { ensureImports } from './setup/built.js';
import { main } from './setup/commands.js';
import { runWindowed } from './setup/windowed.js';

await main(async () => {
  await ensureImports();
  // Imported late: on a fresh clone, Vite has only just been installed.
  const [{ build }, { benchTarget }] = await Promise.all([
    import('vite'),
    import('./build/targets.js'),
  ]);
  await build(benchTarget);
  // With this set, Node reads certificates as it starts, which the game never uses.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return runWindowed(() => [process.execPath, 'dist/bench/run.js', ...process.argv.slice(2)]);
});
