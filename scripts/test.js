import { ensureBuilt } from './setup/built.js';
import { main, run, tool } from './setup/commands.js';
import { runEndToEnd } from './setup/windowed.js';

await main(async () => {
  await ensureBuilt();
  const status = await run([...tool('vitest'), 'run']);
  return status === 0 ? runEndToEnd(['--grep-invert', '@long']) : status;
});
