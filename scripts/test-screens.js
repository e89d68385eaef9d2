import { main } from './setup/commands.js';
import { runEndToEnd } from './setup/windowed.js';

await main(() => {
  process.env.SWEEP = '1';
  return runEndToEnd(process.argv.slice(2));
});
