import { main, run, tool } from './setup/commands.js';
import { ensureImports } from './setup/built.js';

await main(async () => {
  await ensureImports();
  return run([...tool('tsx'), 'e2e/depth/run.ts', ...process.argv.slice(2)]);
});
