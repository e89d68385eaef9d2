import { main, run, tool } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';

await main(async () => {
  await ensurePackages();
  return run([...tool('tsx'), 'e2e/depth/run.ts', ...process.argv.slice(2)]);
});
